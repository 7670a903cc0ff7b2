// Reads the builder's zip files. The browser inflates them while the interpreter is still loading;
// Pyodide's own unpackArchive would do it afterwards, in Python.

const FILE_HEADER = 0x04034b50;

/**
 * Every file's path and content. All are deflated, with their sizes in their own headers.
 * @param {Uint8Array<ArrayBuffer>} zip
 * @returns {Promise<[string, Uint8Array][]>}
 */
export function unzip(zip) {
  const view = new DataView(zip.buffer);
  const files = [];
  for (let at = 0; view.getUint32(at, true) === FILE_HEADER; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const name = new TextDecoder().decode(zip.subarray(at + 30, nameEnd));
    at = start + view.getUint32(at + 18, true);
    files.push(inflate(name, zip.subarray(start, at)));
  }
  return Promise.all(files);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} deflated
 * @returns {Promise<[string, Uint8Array]>}
 */
async function inflate(name, deflated) {
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter();
  const [content] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(deflated),
    writer.close(),
  ]);
  return [name, new Uint8Array(content)];
}
