/**
 * The address bar and the Back button.
 *
 * The game says how many levels above Home the player is, and the tab keeps one history entry for
 * each. So Back pops one level, and on Home it leaves. The address bar never keeps a link, so a
 * bookmark opens the current game. Each entry's state holds the game's resume point, for a reload.
 *
 * Browsers skip entries that were added with no press since the page loaded or last went Back, so
 * missing entries wait for the next press.
 */

/**
 * @param {import("./mailbox.js").Post} post
 * @param {() => Record<string, string>} fields  what is typed in the open sheet
 */
export function createHistory(post, fields) {
  let depth = history.state?.depth ?? 0; // the depth of the tab's current history entry
  let wanted = depth;
  let resumePoint = "";
  let pressed = false;
  let unwinding = false; // Our own history.go has not yet caused its popstate.

  /** @param {"pushState" | "replaceState"} method @param {number} at */
  function write(method, at) {
    try {
      history[method]({ depth: at, resumePoint }, "", location.href.split("#")[0]);
      depth = at;
    } catch {
      // Safari throws after a hundred calls in ten seconds. The next change tries again.
    }
    return depth === at;
  }

  function synchronise() {
    if (unwinding) return;
    write("replaceState", depth);
    if (window.top !== window) return; // In a frame, the history is the embedding page's.
    while (pressed && depth < wanted && write("pushState", depth + 1));
    unwinding = depth > wanted;
    if (unwinding) history.go(wanted - depth);
  }

  function follow() {
    // Unlike decodeURIComponent, this does not throw on a stray percent sign.
    const typed = new URLSearchParams(`a=${location.hash.slice(1).replaceAll("&", "%26")}`).get("a");
    post("Link", typed, history.state?.resumePoint ?? "");
  }

  /** @param {Event} event */
  function notePress(event) {
    if (pressed || !resumePoint || !event.isTrusted || ("key" in event && event.key === "Escape")) return;
    pressed = true;
    synchronise();
  }

  for (const type of ["pointerup", "keydown", "click"]) {
    addEventListener(type, notePress, { capture: true });
  }
  addEventListener("popstate", ({ state }) => {
    const [from, ours] = [depth, unwinding && state];
    unwinding = false;
    depth = state?.depth ?? from + 1; // An entry with no state is a link that was just followed.
    if (ours) return synchronise();
    pressed = false;
    if (depth < from) post("Back", from - depth, fields());
    else follow();
    wanted = depth; // until the game says where the player now is
  });
  follow();

  return {
    /** @type {(levels: number, point: string) => void} */
    locate(levels, point) {
      [wanted, resumePoint] = [levels, point];
      synchronise();
    },
  };
}
