/** The address bar and the Back button. */

/**
 * The address bar never keeps a link, so a bookmark opens the current game. Instead each entry's
 * state holds the game's seat, which brings this tab back to its own game after a reload.
 * @param {import("./mailbox.js").Post} post
 * @param {{isOpen(): boolean, dismiss(): void}} dialog  or anything else that Back should close
 */
export function createHistory(post, dialog) {
  let seat = history.state?.seat ?? "";
  // A dialog adds one entry, for Back to take off. Closing it in another way leaves the entry for
  // the next dialog: history.back() is asynchronous, and would race with whatever came next.
  let onExtraEntry = Boolean(history.state?.extra);

  /** @param {"pushState" | "replaceState"} method */
  function write(method) {
    try {
      history[method]({ extra: onExtraEntry, seat }, "", location.href.split("#")[0]);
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
    const leftExtraEntry = onExtraEntry && state && !state.extra;
    onExtraEntry = Boolean(state?.extra);
    if (!leftExtraEntry) {
      follow();
      return;
    }
    write("replaceState");
    if (dialog.isOpen()) dialog.dismiss();
    else history.back();
  });
  follow();

  return {
    catchBack() {
      // In a frame, the history is the embedding page's.
      if (onExtraEntry || !dialog.isOpen() || window.top !== window) return;
      onExtraEntry = true;
      write("pushState");
    },
    /** @param {string} next */
    remember(next) {
      seat = next;
      write("replaceState");
    },
  };
}
