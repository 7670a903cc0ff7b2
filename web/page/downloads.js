// Fetching the site's files, with a count of the bytes that have come.

export class DownloadError extends Error {}

/**
 * Downloads the large files in two waves, so that the interpreter can start during the second.
 * The loading screen has already requested the first wave, which is the interpreter's own files.
 * The second wave's responses are added to `screen.responses`.
 * @param {LoadingScreen} screen
 * @param {boolean} stored whether the files come from the offline copy. They were checked as they
 *   were stored and come at once, so they are neither counted nor made to wait.
 * @param {(share: number) => void} onProgress
 * @returns promises that the interpreter's files, and that all the files, have come whole
 */
export function download({ plan: { sizes }, responses }, stored, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let received = 0;

  /** @param {number} bytes */
  function advance(bytes) {
    received += bytes;
    onProgress(received / total);
  }

  /** @param {string} path */
  async function check(path) {
    try {
      const response = await responses[path];
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      if (!stored) await count(response.clone(), sizes[path], advance);
    } catch (error) {
      throw new DownloadError(`${path}: ${/** @type {Error} */ (error).message}`);
    }
  }

  const interpreter = Promise.all(Object.keys(responses).map(check));
  const rest = Object.keys(sizes).filter((path) => !(path in responses));
  const turn = stored ? Promise.resolve() : interpreter;
  for (const path of rest) responses[path] = turn.then(() => fetch(path));
  return { interpreter, all: Promise.all([interpreter, ...rest.map(check)]).then(() => onProgress(1)) };
}

/**
 * @param {Response} response
 * @param {number} size from the build's plan, since Content-Length counts compressed bytes
 * @param {(bytes: number) => void} advance
 */
async function count(response, size, advance) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let owed = size;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    owed -= piece.value.length;
    if (owed < 0) throw new Error("it is not the right file");
    advance(piece.value.length);
  }
  if (owed) throw new Error("only part of it came");
}

/** @param {string} path */
export function importScript(path) {
  return import(new URL(path, document.baseURI).href).catch((error) => {
    throw error instanceof TypeError ? new DownloadError(error.message) : error;
  });
}

/**
 * Imports a module whatever type the server gave it. Stock nginx has no type for .mjs.
 * @param {Uint8Array<ArrayBuffer>} source
 */
export function importBytes(source) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** @param {string} path */
export function addStylesheet(path) {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: path });
    link.onload = resolve;
    link.onerror = () => reject(new DownloadError(path));
    document.head.append(link);
  });
}
