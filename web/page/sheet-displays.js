/** The blocks that show numbers and cards. */

import { button } from "./sheet-controls.js";
import { element, icon, stars, styled } from "./sheet-dom.js";

/** @import * as blocks from "./sheet-types.js" */

const CARD = /^([A2-9TJQK])([CDHS])$/;
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const LONG_WORD = /\S{8}/u;

/** @param {blocks.Figures} block */
export function figures(block) {
  const pairs = block.figures.map(({ label, value }) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, value)),
  );
  return element("dl.figures", {}, ...pairs);
}

/** @param {blocks.Goals} block */
export function goals({ labels, marks }) {
  return element("ol.goals", {}, ...labels.map((label, n) => element("li", {}, stars([marks[n]]), label)));
}

/** @param {string} text */
function cell(text) {
  // Only a long word may be split: a narrow table would otherwise split its numbers too.
  return element(LONG_WORD.test(text) ? "td.long" : "td", {}, element("bdi", {}, text));
}

/** @param {blocks.Grid} grid */
export function grid({ caption, columns, rows }) {
  const heads = columns.map((name) => (name ? element("th", { scope: "col" }, name) : cell("")));
  const lines = rows.map((row) =>
    element(
      "tr",
      { "aria-current": row.marked && "true" },
      ...row.cells.map(cell),
      row.button && element("td.action", {}, button(row.button)),
    ),
  );
  return element(
    "table.grid",
    {},
    caption && element("caption", {}, caption),
    element("thead", {}, element("tr", {}, ...heads)),
    element("tbody", {}, ...lines),
  );
}

/** @type {(code: string, name: string) => HTMLElement} */
function card(code, name) {
  if (code === "_") return element("span.card.gap", { role: "img", "aria-label": name });
  const [, rank, suit] = CARD.exec(code) ?? [];
  if (!rank || !suit) return element("span.sign", {}, code);
  return element(
    `span.card.${SUITS[suit]}`,
    { role: "img", "aria-label": name },
    rank === "T" ? "10" : rank,
    icon(suit, "suits"),
  );
}

/** @param {blocks.Example} example */
function example({ rows, title, caption, names }) {
  const cards = rows.map((row) => element("div", {}, ...row.map((code) => card(code, names[code]))));
  const words = [title && element("strong", {}, title), caption];
  const figure = element(
    "figure.example",
    {},
    element("div.cards", {}, ...cards),
    (title || caption) && element("figcaption", {}, ...words),
  );
  styled(figure, "down", rows.length);
  return styled(figure, "across", Math.max(1, ...rows.map((row) => row.length)));
}

/** @param {blocks.Examples} block */
export function examples(block) {
  return element("div.examples", {}, ...block.examples.map(example));
}

const MARKS = ["casual", "player", "careful"];

/** @param {blocks.Gauge} gauge */
function gauge({ label, value, spoken, shares }) {
  const scale = element("span.scale", {}, ...MARKS.map((mark) => element(`span.pin.${mark}`)));
  MARKS.forEach((mark, n) => styled(scale, mark, shares[n]));
  const words = (/** @type {string} */ text) => text && element("span", {}, text);
  return element("div.gauge", { role: "img", "aria-label": spoken }, words(label), scale, words(value));
}

/** @param {blocks.Gauges} block */
export function gauges(block) {
  const rows = block.gauges.map(gauge);
  if (!block.key.length) return element("div.gauges", {}, ...rows);
  const key = block.key.map(({ label, value }, n) =>
    element("div", {}, element("b", {}, value), element("span", {}, element(`span.pin.${MARKS[n]}`), label)),
  );
  return element("div.gauges.large", {}, ...rows, element("div.legend", { "aria-hidden": "true" }, ...key));
}
