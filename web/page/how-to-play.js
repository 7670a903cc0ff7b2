/** While a first visit downloads, the loading screen explains the game that the link names. */

import { element } from "./sheet-dom.js";
import { renderBlock } from "./sheet-render.js";

/** @typedef {{rules: string, title: string, blocks: import("./sheet-types.js").Block[]}} Help */

export async function showHowToPlay() {
  // Only the link's first words matter here. The game reads the whole link, and reports any fault.
  const [named, game] = /([a-z]+)(?:\.[a-z-]+)?/.exec(location.hash.toLowerCase()) ?? [];
  if (!named) return;
  const { plan, language } = window.loadingScreen;
  const response = await fetch(`${plan.app}/how-to-play/${language}.json`);
  /** @type {Help[]} written by web/builder/how_to_play.py */
  const all = await response.json();
  const help = all.find(({ rules }) => rules === named) ?? all.find(({ rules }) => rules === game);
  const panel = document.getElementById("loading-panel");
  if (!help || !panel) return; // The link names no game, or the game has already opened.

  // The player's own setting is not known yet, so follow the device, as the loading screen does.
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme ??= dark ? "dark" : "light";
  panel.parentElement?.classList.add("explaining");
  panel.before(
    element(
      "section.sheet",
      { id: "loading-help", "aria-labelledby": "loading-help-title" },
      element("div.sheet-head", {}, element("h2", { id: "loading-help-title" }, help.title)),
      element("div.sheet-body", { tabindex: "0" }, ...help.blocks.map(renderBlock)),
    ),
  );
}
