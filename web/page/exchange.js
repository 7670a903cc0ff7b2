/** What leaves or enters the page at the player's request: files and shared links. */

/** @type {(name: string, text: string) => void} */
export function saveFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Reads one byte past the limit, which is enough to refuse a file of any size at once.
 * @param {HTMLElement} app
 * @param {number} limit
 * @param {(bytes: Uint8Array) => void} chosen
 */
export function chooseFile(app, limit, chosen) {
  // iOS sends no change event to an input that is not in the document.
  const input = app.appendChild(document.createElement("input"));
  Object.assign(input, { type: "file", accept: ".json,application/json,text/plain", hidden: true });
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    input.remove();
    if (file) chosen(new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()));
  });
  input.click();
}

/**
 * @param {string} text
 * @param {string} address
 * @param {(note: string) => void} tell
 */
export async function share(text, address, tell) {
  const url = `${location.origin}${location.pathname}#${address}`;
  try {
    if (navigator.share) return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // the player's choice
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    tell("Copied, with a link to this deal.");
  } catch {
    tell(`Copying is blocked here. The link is ${url}`);
  }
}
