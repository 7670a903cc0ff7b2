// Fetching the site's files, with a count of the bytes that have come.

export class DownloadError extends Error {}

/**
 * Resolves when the large downloads, which the page has already asked for, have all come.
 * @param {Record<string, Promise<Response>>} responses by path
 * @param {Record<string, number> | null} sizes by path, if their bytes are to be counted.
 *   Content-Length would count compressed bytes.
 * @param {(share: number) => void} onProgress
 */
export async function follow(responses, sizes, onProgress) {
  const total = Object.values(sizes ?? {}).reduce((sum, size) => sum + size, 0);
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
      if (sizes) await count(response.clone(), sizes[path], advance);
    } catch (error) {
      throw new DownloadError(`${path}: ${/** @type {Error} */ (error).message}`);
    }
  }

  await Promise.all(Object.keys(responses).map(check));
  onProgress(1);
}

/**
 * @param {Response} response
 * @param {number} size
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
