/** The blocks that are pressed or typed in. */

import { art, control, element, icon, iconButton, picture, styled } from "./sheet-dom.js";

/** @import * as blocks from "./sheet-types.js" */

/** @param {blocks.Button} button */
export function button({ label, action, style }) {
  return control(`button.${style}`, action, {}, label);
}

/** @param {{label: string, detail: string}} row */
function wording({ label, detail }) {
  const lines = detail.split("\n").map((line) => line && element("span.detail", {}, " ", line));
  return element("span.wording", {}, label, ...lines);
}

/** @param {boolean} earned */
function star(earned) {
  return element(earned ? "span.star.earned" : "span.star", {}, icon(earned ? "star-filled" : "star"));
}

/** @param {blocks.Menu} menu */
export function menu({ items }) {
  const rows = items.map((item) => {
    /** @type {import("./sheet-dom.js").Attributes} */
    const state = { lang: item.language || false, "aria-current": item.current && "true" };
    const sign = item.badge ? element("span.badge", {}, item.badge) : item.icon && icon(item.icon);
    const parts = [sign, wording(item), item.badge && icon("next"), ...item.marks.map(star)];
    return control("row", item.action, state, ...parts);
  });
  return element("div.menu", {}, ...rows);
}

/** @param {blocks.Switch} block */
export function toggle(block) {
  const track = element("span.track", {}, element("span.knob", {}, icon("check")));
  const state = { role: "switch", "aria-checked": String(block.on) };
  return control("row.switch", block.action, state, wording(block), track);
}

/** @param {blocks.Choice} choice */
export function choice({ label, options, chosen, enabled, quiet }) {
  const buttons = options.map((option, index) =>
    control(
      "option",
      option.action,
      { "aria-pressed": String(index === chosen), disabled: !enabled && "" },
      index === chosen && icon("check"),
      option.label,
    ),
  );
  return element(
    "fieldset.choice",
    { disabled: !enabled && "" },
    label && element(quiet ? "legend.unseen" : "legend", {}, label),
    element("div.options", {}, ...buttons),
  );
}

/** @param {blocks.Field} field */
export function field({ name, label, value, numeric, error, optional }) {
  const id = `sheet-field-${name}`;
  const input = element("input", {
    id,
    name,
    value,
    type: "text",
    "data-optional": optional && "true",
    dir: "auto",
    inputmode: numeric && "numeric",
    enterkeyhint: "done",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    "aria-invalid": error !== "" && "true",
    "aria-describedby": `${id}-error`,
  });
  // The alert is there while empty, since screen readers miss one that arrives with its text.
  const alert = element("p.error", { id: `${id}-error`, role: "alert" }, error);
  return element("div.field", {}, element("label", { for: id }, label), input, alert);
}

/** @param {blocks.Pip} result */
function pip(result) {
  return element(`span.pip.${result}`);
}

/** @param {blocks.Day} day */
function day({ number, label, action, pips, today }) {
  const state = { "aria-label": label, "aria-current": today && "date" };
  const marks = pips.length > 0 && element("span.pips", {}, ...pips.map(pip));
  return control("day", action, state, String(number), marks);
}

/** @param {blocks.Calendar} calendar */
export function calendar({ title, weekdays, first_column, days, earlier, later, key }) {
  const month = element(
    "div.month",
    {},
    iconButton("back", earlier.label, earlier.action),
    element("h3", { "aria-live": "polite" }, title),
    iconButton("next", later.label, later.action),
  );
  const names = weekdays.map((name) => element("span", {}, name));
  return element(
    "div.calendar",
    {},
    month,
    element("div.weekdays", { "aria-hidden": "true" }, ...names),
    styled(element("div.days", {}, ...days.map(day)), "first-column", first_column + 1),
    element("p.key", { "aria-hidden": "true" }, pip("won"), key[0], pip("played"), key[1]),
  );
}

/**
 * @param {blocks.Tiles} block
 * @param {(block: blocks.Block) => HTMLElement} render
 */
export function tiles(block, render) {
  const each = block.tiles.map((tile, index) => {
    const id = `sheet-tile-${index}`;
    const main = button(tile.button);
    main.setAttribute("aria-describedby", id);
    // On a low band the name and the button would cover the picture's cards, so it goes without.
    const low = { media: "(max-width: 44em), (max-height: 30em)", srcset: art(`landscapes/${tile.picture}`) };
    const scene = element("picture", {}, element("source", low), picture(tile.picture));
    return element(
      "div.tile",
      { role: "group", "aria-labelledby": id },
      element("div.tile-head", {}, scene, element("h3", { id }, tile.title), main),
      element("div.tile-body", {}, ...tile.blocks.map(render)),
    );
  });
  return element("div.tiles", {}, ...each);
}
