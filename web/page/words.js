/**
 * Sets the table's words as text over the canvas, so that any script is sharp with the fonts that
 * the device has. The game gives each text a box. Text that is too long wraps, and then shrinks.
 */

/**
 * @typedef {[text: string, size: number, colour: string, bold: boolean, align: string]} Look
 * @typedef {[look: Look, box: import("./overlay.js").Box]} Words
 */

const SHRINK = 0.94;
const SMALLEST = 0.3;

/** @param {HTMLElement} app */
export function createWords(app) {
  const layer = app.appendChild(document.createElement("div"));
  layer.id = "words";
  layer.setAttribute("aria-hidden", "true"); // screen readers use the captions and the buttons
  const { fontFamily } = getComputedStyle(layer);
  const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  /** @type {Map<string, HTMLElement>} */
  let shown = new Map();
  document.fonts.addEventListener("loadingdone", () => fit([...shown.values()]));

  return {
    /** @param {Words[]} all */
    show(all) {
      const before = shown;
      shown = new Map();
      for (const words of all) {
        const key = JSON.stringify(words);
        shown.set(key, before.get(key) ?? paragraph(words));
      }
      for (const [key, element] of before) if (!shown.has(key)) element.remove();
      const added = [...shown.values()].filter((element) => !element.isConnected);
      layer.append(...added);
      fit(added);
    },

    /** @type {(text: string, size: number, bold: boolean) => number} */
    widthOf(text, size, bold) {
      ruler.font = `${bold ? 700 : 500} ${size}px ${fontFamily}`;
      return ruler.measureText(text).width;
    },
  };
}

/**
 * Copies the words onto a picture of the canvas, letter by letter, from where the browser set them.
 * @param {CanvasRenderingContext2D} context scaled to CSS pixels
 */
export function paintWords(context) {
  const range = document.createRange();
  context.textBaseline = "middle";
  for (const span of document.querySelectorAll("#words span")) {
    const text = /** @type {Text} */ (span.firstChild);
    const style = getComputedStyle(span);
    const size = parseFloat(style.fontSize) * Number(style.getPropertyValue("--scale"));
    context.font = `${style.fontWeight} ${size}px ${style.fontFamily}`;
    context.fillStyle = style.color;
    for (const { 0: letter, index } of text.data.matchAll(/\S/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + letter.length);
      const { x, y, height } = range.getBoundingClientRect();
      context.fillText(letter, x, y + 0.55 * height);
    }
  }
}

/** @param {Words} words */
function paragraph([[text, size, colour, bold, align], [x, y, width, height]]) {
  const element = document.createElement("p");
  element.className = align;
  element.style.cssText = `left:${x}px;top:${y}px;--width:${width}px;--height:${height}px;
    font-size:${size}px;font-weight:${bold ? 700 : 500};color:${colour}`;
  element.appendChild(document.createElement("span")).append(text);
  return element;
}

/**
 * Shrinks text to fit. Each round scales all elements before measuring any, to lay out only once.
 * @param {HTMLElement[]} elements
 */
function fit(elements) {
  for (let scale = 1; elements.length && scale > SMALLEST; scale *= SHRINK) {
    for (const element of elements) element.style.setProperty("--scale", String(scale));
    elements = elements.filter(overflows);
  }
}

/** @param {HTMLElement} element */
function overflows(element) {
  const { offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (element.firstElementChild);
  return offsetWidth > element.clientWidth || offsetHeight > element.clientHeight;
}
