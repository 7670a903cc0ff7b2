// Reads the builder's zip files. The browser inflates them while the interpreter is still coming;
// Pyodide's own unpackArchive would do it afterwards, in Python.

const FILE_HEADER = 0x04034b50;
const STORED = 0;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * Every file's path and content. The builder writes each file's size in its own header.
 * @param {Bytes} zip
 * @returns {Promise<[string, Bytes][]>}
 */
export async function unzip(zip) {
  const view = new DataView(zip.buffer, zip.byteOffset);
  const decoder = new TextDecoder();
  /** @type {[string, Bytes][]} */
  const files = [];
  for (let at = 0; view.getUint32(at, true) === FILE_HEADER; ) {
    const method = view.getUint16(at + 8, true);
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const name = decoder.decode(zip.subarray(at + 30, nameEnd));
    const start = nameEnd + view.getUint16(at + 28, true);
    at = start + view.getUint32(at + 18, true);
    const content = zip.subarray(start, at);
    files.push([name, method === STORED ? content : await inflate(content)]);
  }
  return files;
}

/** @param {Bytes} deflated */
async function inflate(deflated) {
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter();
  const [content] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(deflated),
    writer.close(),
  ]);
  return new Uint8Array(content);
}
