// Starting Pyodide, with pygame and the game in its file system, from downloads under way.

import { importBytes } from "./downloads.js";
import { unzip } from "./unzip.js";

/** @typedef {Record<string, import("./downloads.js").Download>} Downloads */

const PACKAGES = "/lib/python3.13/site-packages";
const ENVIRONMENT = {
  // A selector that matches nothing: otherwise SDL swallows Tab, F5 and typing in text fields.
  SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#none",
  PYGAME_HIDE_SUPPORT_PROMPT: "1",
  PYTHONWARNINGS: "ignore:import sprite,ignore:import joystick", // which the builder leaves out
};

/**
 * @param {string} folder
 * @param {Downloads} downloads
 * @param {Promise<unknown>} glue the import of pyodide.asm.js
 */
export async function startInterpreter(folder, downloads, glue) {
  const [py, pygame, game] = await Promise.all([
    boot(folder, downloads, glue),
    downloads["pygame.zip"].bytes.then(unzip),
    downloads[window.loadingScreen.archive].bytes.then(unzip).then(([[, apk]]) => unzip(apk)),
  ]);
  writeFiles(py.FS, PACKAGES, pygame);
  writeFiles(py.FS, "/app", game);
  py.pyimport("sys").path.insert(0, "/app/assets"); // pygbag packs everything under assets/
  // As Pyodide's own loadPackage does. Left to `import`, Chrome refuses to compile a large library.
  for (const [name] of pygame) {
    if (name.endsWith(".so")) await py._api.loadDynlib(`${PACKAGES}/${name}`);
  }
  return py;
}

/**
 * The interpreter alone, which need not wait for the game's files.
 * @param {string} folder
 * @param {Downloads} downloads
 * @param {Promise<unknown>} glue
 */
async function boot(folder, downloads, glue) {
  const [{ loadPyodide }, module] = await Promise.all([
    downloads["pyodide.mjs"].bytes.then(importBytes),
    downloads["pyodide.asm.wasm"].response.then(compile),
    downloads["pyodide-lock.json"].bytes,
    downloads["python_stdlib.zip"].bytes,
    glue,
  ]);
  const options = { indexURL: folder, env: { ...ENVIRONMENT } };
  return supplying(downloads, module, () => loadPyodide(options));
}

/**
 * Pyodide takes no files from its caller, and when its WebAssembly fails it logs a warning and
 * waits for ever. So the two browser functions that it calls are stood in for while it loads.
 * @param {Downloads} downloads
 * @param {WebAssembly.Module} module
 * @param {() => Promise<Pyodide>} load
 * @returns {Promise<Pyodide>}
 */
async function supplying(downloads, module, load) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const loaded = new AbortController();
  const { signal } = loaded;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = (url, options) =>
        downloads[String(url).split("/").pop() ?? ""]?.response ?? fetch(url, options);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiating = WebAssembly.instantiate(module, imports);
        instantiating.catch(reject);
        return instantiating.then((instance) => ({ instance, module }));
      };
      addEventListener("unhandledrejection", (event) => reject(event.reason), { signal });
      load().then(resolve, reject);
    });
  } finally {
    loaded.abort();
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
