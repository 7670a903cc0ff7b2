/**
 * The address bar and the Back button.
 *
 * The address bar never keeps a link, so a bookmark opens the current game. Instead each entry's
 * state holds the game's seat, which brings this tab back to its own game after a reload.
 *
 * Back goes up one level, and the screen that a visit began on is the top: Home, or else the table.
 * Every level that the player goes down adds an entry, for Back to take off. It is added on the way
 * down, since Chromium skips entries that no press has led to. Going up in another way leaves the
 * entries for next time: history.back() is asynchronous, and would race with whatever came next.
 */

/**
 * @param {import("./mailbox.js").Post} post
 * @param {{isOpen(): boolean, dismiss(): void}} cover  a sheet, or anything else that has the table
 */
export function createHistory(post, cover) {
  let seat = history.state?.seat ?? "";
  let depth = history.state?.depth ?? 0; // of the entry that we are on
  let untouched = true;
  /** @type {"" | "shown" | "left"} where the player is, if Home is the top */
  let home = "";
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => (untouched = false), { capture: true });
  }

  function level() {
    const dialog = /** @type {HTMLElement | null} */ (document.querySelector("dialog[open]"));
    const sheets = dialog ? Number(dialog.dataset.depth) + 1 : Number(cover.isOpen());
    if (dialog?.matches(".outdoors")) home = untouched && sheets === 1 ? "shown" : home;
    else if (home) home = "left";
    document.documentElement.toggleAttribute("data-home-is-top", home === "shown");
    return sheets + { "": 0, shown: -1, left: 1 }[home];
  }

  function goUp() {
    untouched = home !== ""; // so that Home, if this leads there, is the top again
    if (cover.isOpen()) cover.dismiss();
    else post("Key", "g");
  }

  /** @param {"pushState" | "replaceState"} method */
  function write(method) {
    try {
      history[method]({ depth, seat }, "", location.href.split("#")[0]);
    } catch {
      // Safari throws after a hundred calls in ten seconds. The address is only a convenience.
    }
  }

  function follow() {
    // Unlike decodeURIComponent, this does not throw on a stray percent sign.
    const typed = new URLSearchParams(`a=${location.hash.slice(1).replaceAll("&", "%26")}`).get("a");
    post("Link", typed, history.state?.seat ?? "");
  }

  addEventListener("popstate", ({ state }) => {
    const from = depth;
    depth = state?.depth ?? 0;
    if (!state || depth >= from) {
      home = "";
      follow();
      return;
    }
    write("replaceState");
    if (level()) goUp();
    else history.back();
  });
  follow();

  return {
    catchBack() {
      // In a frame, the history is the embedding page's.
      while (depth < level() && window.top === window) {
        if (!history.state) write("replaceState"); // or coming back to it would look like a new link
        depth += 1;
        write("pushState");
      }
    },
    /** @param {string} next */
    remember(next) {
      seat = next;
      write("replaceState");
    },
  };
}
