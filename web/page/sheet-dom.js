/** Making and updating the elements of a sheet. Strings only ever become text nodes. */

/** @typedef {Record<string, string | false>} Attributes  false omits the attribute */
/** @typedef {Node | string | false | null} Child  an empty child is left out */

/**
 * @param {string} selector  a tag and its classes, as in "p.note"
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(selector, attributes = {}, ...children) {
  const [tag = "", ...classes] = selector.split(".").filter(Boolean);
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value);
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * Hand a value to the style sheet, as a custom property.
 * @param {HTMLElement} target
 * @param {string} name
 * @param {string | number} value
 */
export function styled(target, name, value) {
  target.style.setProperty(`--${name}`, String(value));
  return target;
}

/**
 * A button that answers with `action`. With none it is disabled, but can keep the focus.
 * @param {string} classes
 * @param {string | null} action
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function control(classes, action, attributes, ...children) {
  /** @type {Attributes} */
  const state = action ? { "data-answer": action } : { "aria-disabled": "true", tabindex: "-1" };
  return element(`button.${classes}`, { type: "button", ...state, ...attributes }, ...children);
}

/** @param {string} path  below assets/art, without its ending */
export function art(path) {
  return new URL(`../assets/art/${path}.svg`, import.meta.url).href;
}

/**
 * A shape in the colour of the text around it.
 * @param {string} name
 * @param {"icons" | "suits"} folder
 */
export function icon(name, folder = "icons") {
  const stencil = element("span.icon");
  // Use an SVG fill: a browser that darkens pages would leave a background black on black.
  stencil.innerHTML = '<svg aria-hidden="true"><rect width="100%" height="100%"/></svg>';
  return styled(stencil, "shape", `url("${art(`${folder}/${name}`)}")`);
}

/**
 * @param {string} name  of the icon
 * @param {string} label
 * @param {string | null} action
 */
export function iconButton(name, label, action) {
  return control("round", action, { "aria-label": label }, icon(name));
}

/** @param {string} path  below assets/art, without its ending */
export function picture(path) {
  return element("img.picture", { src: art(path), alt: "", draggable: "false" });
}

/** @param {boolean[]} marks  whether each star is earned */
export function stars(marks) {
  const each = marks.map((earned) => element(earned ? "span.earned" : "span", {}, icon(earned ? "star-filled" : "star")));
  return element("span.stars", {}, ...each);
}

/**
 * Make `shown` look like `wanted`, keeping the elements that it can. Replacing them all would
 * close a phone's keyboard, lose a press in progress, and send a screen reader back to the top.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
export function patch(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  const alike = shown instanceof HTMLElement && wanted instanceof HTMLElement;
  if (!alike || shown.tagName !== wanted.tagName) return shown.replaceWith(wanted);

  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    // A content security policy refuses the style attribute, but not the property.
    if (name === "style") shown.style.cssText = value;
    else if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  const old = [...shown.childNodes];
  for (const child of [...wanted.childNodes]) {
    const counterpart = old.shift();
    if (counterpart) patch(counterpart, child);
    else shown.append(child);
  }
  for (const child of old) child.remove();
}
