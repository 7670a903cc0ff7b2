// Starting Pyodide, with pygame and the game in its file system, from downloads that are already under way.

import { importScript } from "./downloads.js";
import { unzip } from "./unzip.js";

const ENVIRONMENT = {
  // A selector that matches nothing: otherwise SDL swallows Tab, F5 and typing in text fields.
  SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#none",
  PYGAME_HIDE_SUPPORT_PROMPT: "1",
  PYTHONPATH: "/app/assets", // pygbag packs everything under assets/
};

/**
 * Pyodide takes no files from its caller, and when its WebAssembly fails it logs a warning and
 * waits for ever. So the two browser functions that it calls are stood in for while it loads.
 * @param {string} folder
 * @param {Record<string, import("./downloads.js").Download>} downloads
 * @returns {Promise<Pyodide>}
 */
export async function startInterpreter(folder, downloads) {
  // Compiled as it arrives, rather than once Pyodide's scripts have come and ask for it.
  const compiled = downloads["pyodide.asm.wasm"].response.then(compile);
  const [{ loadPyodide }, , module, pygame, game] = await Promise.all([
    importScript(`${folder}/pyodide.mjs`),
    importScript(`${folder}/pyodide.asm.js`),
    compiled,
    downloads["pygame.zip"].bytes.then(unzip),
    downloads["summit.apk"].bytes.then(unzip),
    downloads["python_stdlib.zip"].bytes,
  ]);
  /** @type {(fs: PyodideFiles, info: {sitePackages: string}) => void} */
  const fsInit = (fs, { sitePackages }) => {
    writeFiles(fs, sitePackages, pygame);
    writeFiles(fs, "/app", game);
  };

  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = (url, options) =>
        downloads[String(url).split("/").pop() ?? ""]?.response ?? fetch(url, options);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiating = WebAssembly.instantiate(module, imports);
        instantiating.catch(reject);
        return instantiating.then((instance) => ({ instance, module }));
      };
      loadPyodide({ indexURL: folder, env: { ...ENVIRONMENT }, fsInit }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {Response} response */
async function compile(response) {
  // Streaming needs the exact type, which some file servers do not know.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {PyodideFiles} fs
 * @param {string} folder
 * @param {[string, Uint8Array][]} files
 */
function writeFiles(fs, folder, files) {
  for (const [name, content] of files) {
    const path = `${folder}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, content, { canOwn: true });
  }
}
