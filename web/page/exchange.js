/** What leaves or enters the page at the player's request: files and shared links. */

/** @typedef {import("./mailbox.js").Post} Post */

/** @param {unknown} error */
const declined = (error) => error instanceof DOMException && error.name === "AbortError";

/** @type {(name: string, text: string, post: Post) => Promise<void>} */
export async function saveFile(name, text, post) {
  const file = new File([text], name, { type: "application/json" });
  // In an installed iPhone app, a download saves nothing or leaves no way back (WebKit 236943).
  if ("standalone" in navigator && navigator.standalone && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      if (!declined(error)) post("Outcome", "not-exported");
      return;
    }
  } else {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  post("Outcome", "exported", name);
}

/**
 * Asks the player for a file. A file over the limit is not read, and is given as null.
 * @param {HTMLElement} app
 * @param {number} limit
 * @param {(bytes: Uint8Array | null) => void} chosen
 */
export function chooseFile(app, limit, chosen) {
  // iOS sends no change event to an input that is not in the document.
  const input = app.appendChild(document.createElement("input"));
  Object.assign(input, { type: "file", accept: ".json,application/json,text/plain", hidden: true });
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    input.remove();
    if (file) chosen(file.size > limit ? null : new Uint8Array(await file.arrayBuffer()));
  });
  input.click();
}

/**
 * Shares text and a link: by the system's share sheet on a touch screen, and otherwise by copying,
 * since a computer's share sheet may have no Copy. In another site's frame our address makes a poor
 * link: on itch.io it changes with each upload. There the text goes alone, since the text names the
 * deal.
 * @type {(text: string, address: string, post: Post) => Promise<void>}
 */
export async function share(text, address, post) {
  const url = window.top === window ? `${location.origin}${location.pathname}${address && "#"}${address}` : "";
  const byFinger = matchMedia("(pointer: coarse)").matches;
  try {
    // Apps join the text and the link with a space or with nothing.
    if (byFinger && navigator.share) return await navigator.share(url ? { text: `${text}\n`, url } : { text });
  } catch (error) {
    if (declined(error)) return;
  }
  const line = url ? `${text}\n${url}` : text;
  try {
    await navigator.clipboard.writeText(line);
    post("Outcome", "copied");
  } catch {
    post("Unshared", line);
  }
}
