/** The blocks that are pressed or typed in. */

import { control, element, icon, iconButton, picture, styled } from "./sheet-dom.js";

/** @import * as blocks from "./sheet-types.js" */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @param {blocks.Button} button */
export function button({ label, action, style }) {
  return control(`button.${style}`, action, {}, label);
}

/** @param {{label: string, detail: string}} row */
function wording({ label, detail }) {
  return element("span.wording", {}, label, detail && element("span.detail", {}, " ", detail));
}

/** @param {blocks.Menu} menu */
export function menu({ items }) {
  const rows = items.map((item) =>
    control("row", item.action, {}, item.icon && icon(item.icon), wording(item)),
  );
  return element("div.menu", {}, ...rows);
}

/** @param {blocks.Switch} block */
export function toggle(block) {
  const track = element("span.track", {}, element("span.knob", {}, icon("check")));
  const state = { role: "switch", "aria-checked": String(block.on) };
  return control("row.switch", block.action, state, wording(block), track);
}

/** @param {blocks.Choice} choice */
export function choice({ label, options, chosen, enabled }) {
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
    label && element("legend", {}, label),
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

/** @param {blocks.Day["result"]} result */
function resultMark(result) {
  return result === "won" ? icon("check") : result && element("span.dot");
}

/** @param {blocks.Day} day */
function day({ number, label, action, result, today }) {
  const state = { "aria-label": label, "aria-current": today && "date" };
  return control(`day.${result}`, action, state, String(number), resultMark(result));
}

/** @param {blocks.Calendar} calendar */
export function calendar({ title, first_weekday, days, earlier, later }) {
  const month = element(
    "div.month",
    {},
    iconButton("back", "Earlier month", earlier),
    element("h3", { "aria-live": "polite" }, title),
    iconButton("next", "Later month", later),
  );
  const weekdays = WEEKDAYS.map((name) => element("span", {}, name));
  const key = [resultMark("won"), "Won", resultMark("played"), "Played"];
  return element(
    "div.calendar",
    {},
    month,
    element("div.weekdays", { "aria-hidden": "true" }, ...weekdays),
    styled(element("div.days", {}, ...days.map(day)), "first-column", first_weekday + 1),
    element("p.key", { "aria-hidden": "true" }, ...key),
  );
}

/**
 * @param {blocks.Tile} tile
 * @param {number} index
 */
function tile({ title, picture: name, tagline, facts, action, extra, current }, index) {
  const id = `sheet-tile-${index}`;
  const state = { "aria-current": current && "true", "aria-describedby": `${id}-about` };
  const about = element(
    "div.about",
    { id: `${id}-about` },
    element("p.tagline", {}, tagline),
    ...facts.map((fact) => element("p.fact", {}, fact)),
  );
  return element(
    current ? "div.tile.current" : "div.tile",
    { role: "group", "aria-labelledby": id },
    picture(name),
    current && element("span.badge", {}, icon("check")),
    control("tile-title", action, { id, ...state }, title),
    about,
    button(extra),
  );
}

/** @param {blocks.Tiles} block */
export function tiles(block) {
  return element("div.tiles", {}, ...block.tiles.map(tile));
}
