/** A whole sheet as elements: its head, its scrolling body and its foot. */

import { button, cells, choice, field, gallery, menu, stepper, toggle } from "./sheet-controls.js";
import { examples, figures, gauges, goals, grid } from "./sheet-displays.js";
import { element, iconButton, picture } from "./sheet-dom.js";
import { climb, mosaic, route } from "./sheet-scenery.js";

/** @import { Block, Sheet } from "./sheet-types.js" */

export const DISMISS = "dismiss";

/**
 * @param {Block} block
 * @returns {HTMLElement}
 */
export function renderBlock(block) {
  switch (block.type) {
    case "Heading":
      return element("h3", {}, block.text);
    case "Text":
      return element(
        `p.text.${block.style}`,
        { role: block.style === "error" && "alert" },
        block.text,
      );
    case "Hyperlink":
      return element("a.link", { href: block.url, target: "_blank", rel: "noopener" }, block.label);
    case "Menu":
      return menu(block);
    case "Switch":
      return toggle(block);
    case "Choice":
      return choice(block);
    case "Field":
      return field(block);
    case "Figures":
      return figures(block);
    case "Grid":
      return grid(block);
    case "Examples":
      return examples(block);
    case "Gauges":
      return gauges(block);
    case "Button":
      return button(block);
    case "Gallery":
      return gallery(block);
    case "Cells":
      return block.route ? route(block) : cells(block);
    case "Stepper":
      return stepper(block);
    case "Climb":
      return climb(block);
    case "Goals":
      return goals(block);
    case "Mosaic":
      return mosaic(block);
    case "Group":
      return element("div.group", {}, ...block.blocks.map(renderBlock));
  }
}

/** @param {Sheet} sheet */
export function render(sheet) {
  const head = element(
    "div.sheet-head",
    {},
    sheet.back && iconButton("back", sheet.backLabel, sheet.back),
    element("h2", { id: "sheet-title" }, sheet.title),
    sheet.layout !== "home" && iconButton("close", sheet.closeLabel, DISMISS),
  );
  const body = element("div.sheet-body", {}, ...sheet.blocks.map(renderBlock));
  body.querySelector(".text:first-child")?.setAttribute("id", "sheet-summary");
  // Safari lets the keyboard scroll only what it can focus.
  body.tabIndex = body.querySelector("a, input, button:enabled") ? -1 : 0;
  // The group's name is how a screen reader learns that one sheet has given way to another.
  return element(
    `div.sheet.as-${sheet.layout}`,
    { role: "group", "aria-labelledby": "sheet-title" },
    sheet.picture && picture(`landscapes/${sheet.picture}`),
    head,
    body,
    element("p.toast", { role: "status" }, sheet.toast),
    sheet.buttons.length > 0 && element("div.sheet-foot", {}, ...sheet.buttons.map(button)),
  );
}
