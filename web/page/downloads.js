// Fetching the site's files, with a count of the bytes that have come.

export class DownloadError extends Error {}

/**
 * @typedef {object} Download
 * @property {Promise<Response>} response for a reader that wants to begin before the end
 * @property {Promise<Uint8Array<ArrayBuffer>>} bytes
 */

/**
 * Read the large downloads, which the page has already asked for.
 * @param {Record<string, Promise<Response>>} responses by path
 * @param {Record<string, number>} sizes by path. Content-Length would count compressed bytes.
 * @param {(share: number) => void} onProgress
 * @returns {Record<string, Download>} by the file's name
 */
export function follow(responses, sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;

  /** @param {number} count */
  function advance(count) {
    received += count;
    onProgress(received / total);
  }

  /** @param {string} path */
  function download(path) {
    const response = responses[path];
    const bytes = response
      .then((reply) => read(reply.clone(), sizes[path], advance))
      .catch((error) => {
        throw new DownloadError(`${path}: ${error.message}`);
      });
    return [path.split("/").pop(), { response, bytes }];
  }

  return Object.fromEntries(Object.keys(sizes).map(download));
}

/**
 * @param {Response} response
 * @param {number} size
 * @param {(count: number) => void} advance
 */
async function read(response, size, advance) {
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let filled = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (filled + piece.value.length > size) throw new Error("it is not the right file");
    bytes.set(piece.value, filled);
    filled += piece.value.length;
    advance(piece.value.length);
  }
  if (filled < size) throw new Error("only part of it came");
  return bytes;
}

/** @param {string} path */
export function importScript(path) {
  return import(new URL(path, document.baseURI).href).catch((error) => {
    throw error instanceof TypeError ? new DownloadError(error.message) : error;
  });
}

/**
 * For a module that a server may not know to be one: stock nginx has no type for .mjs.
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
