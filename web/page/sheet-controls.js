/** The blocks that are pressed or typed in. */

import { control, element, icon, iconButton, picture, styled } from "./sheet-dom.js";

/** @import * as blocks from "./sheet-types.js" */

/** @param {blocks.Button} button */
export function button({ label, action, style }) {
  return control(`button.${style}`, action, {}, label);
}

/** @param {{label: string, detail: string}} row */
function wording({ label, detail }) {
  return element("span.wording", {}, label, detail && element("span.detail", {}, " ", detail));
}

/** @param {blocks.Menu} menu */
export function menu({ items, across }) {
  const rows = items.map((item) => {
    /** @type {import("./sheet-dom.js").Attributes} */
    const state = { lang: item.language || false, "aria-current": item.current && "true" };
    return control("row", item.action, state, item.icon && icon(item.icon), wording(item));
  });
  return element(across ? "div.menu.across" : "div.menu", {}, ...rows);
}

/** @param {blocks.Gallery} block */
export function gallery({ items }) {
  const each = items.map((item) => control("poster", item.action, {}, picture(`tiles/${item.icon}`), wording(item)));
  return element("div.gallery", {}, ...each);
}

/** @param {blocks.Switch} block */
export function toggle(block) {
  const track = element("span.track", {}, element("span.knob", {}, icon("check")));
  const state = { role: "switch", "aria-checked": String(block.on) };
  return control("row.switch", block.action, state, wording(block), track);
}

/** @param {blocks.Choice} choice */
export function choice({ label, options, chosen, enabled, quiet, tabs }) {
  const buttons = options.map((option, index) =>
    control(
      "option",
      option.action,
      { "aria-pressed": String(index === chosen), disabled: !enabled && "" },
      index === chosen && !tabs && icon("check"),
      option.label,
    ),
  );
  return element(
    tabs ? "fieldset.choice.tabs" : "fieldset.choice",
    { disabled: !enabled && "" },
    label && element(quiet ? "legend.unseen" : "legend", {}, label),
    element("div.options", {}, ...buttons),
  );
}

/** @param {blocks.Field} field */
export function field({ name, label, value, numeric, error }) {
  const id = `sheet-field-${name}`;
  const input = element("input", {
    id,
    name,
    value,
    type: "text",
    dir: "auto",
    inputmode: numeric && "numeric",
    enterkeyhint: "done",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    "aria-invalid": error !== "" && "true",
    "aria-describedby": `${id}-error`,
  });
  // The alert exists even while empty: screen readers miss an alert that is added with its text.
  const alert = element("p.error", { id: `${id}-error`, role: "alert" }, error);
  return element("div.field", {}, element("label", { for: id }, label), input, alert);
}

/** @param {blocks.Cell} cell */
function cell({ label, spoken, action, stars: count, state, current }) {
  const sign = count || state === "gold" ? "star-filled" : state && "check";
  const parts = [label, sign && element("small", {}, icon(sign), count > 0 && String(count))];
  if (action) return control(`cell.${state}`, action, { "aria-label": spoken, "aria-current": current && "true" }, ...parts);
  return element(`span.cell.${state}`, { role: "img", "aria-label": spoken, "aria-current": current && "true" }, ...parts);
}

/** @param {blocks.Cells} block */
export function cells(block) {
  const headings = block.headings.map((name) => element("span.heading", { "aria-hidden": "true" }, name));
  const blanks = Array.from({ length: block.first_column }, () => element("span"));
  return styled(element("div.cells", {}, ...headings, ...blanks, ...block.cells.map(cell)), "columns", block.columns);
}

/** @param {blocks.Stepper} block */
export function stepper({ title, earlier, later }) {
  return element(
    "div.stepper",
    {},
    iconButton("back", earlier.label, earlier.action),
    element("h3", { "aria-live": "polite" }, title),
    iconButton("next", later.label, later.action),
  );
}
