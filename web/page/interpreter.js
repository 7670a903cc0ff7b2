// Starting Pyodide with the game in its file system, in the page or in a worker; and adding pygame.

import { importBytes } from "./downloads.js";
import { unzip } from "./unzip.js";

/** @typedef {Record<string, Promise<Response>>} Responses the site's large files, by path */

const PACKAGES = "/lib/python3.13/site-packages";
const ENVIRONMENT = {
  PYGAME_HIDE_SUPPORT_PROMPT: "1",
  PYTHONWARNINGS: "ignore:import sprite,ignore:import joystick", // The builder leaves both out.
};

/**
 * @param {string} folder where Pyodide's files are
 * @param {Responses} responses
 * @param {Promise<unknown>} ready resolves once pyodide.asm.js and the interpreter's files have come
 * @param {object | Promise<object>} snapshot Pyodide's option to make or to load one
 */
export async function startInterpreter(folder, responses, ready, snapshot) {
  async function boot() {
    const [{ loadPyodide }, module, option] = await Promise.all([
      bytesOf(responses, "pyodide.mjs").then(importBytes),
      ending(responses, ".wasm").then(compile),
      snapshot,
      ready,
    ]);
    const options = { indexURL: folder, env: { ...ENVIRONMENT }, ...option };
    return supplying(responses, module, () => loadPyodide(options));
  }

  const [py, game] = await Promise.all([
    boot(),
    bytesOf(responses, ".apk.zip").then(unzip).then(([[, apk]]) => unzip(apk)),
  ]);
  writeFiles(py.FS, "/app", game);
  py.pyimport("sys").path.insert(0, "/app/assets"); // pygbag packs everything under assets/
  return py;
}

/**
 * @param {Pyodide} py
 * @param {Responses} responses
 */
export async function addPygame(py, responses) {
  const pygame = await bytesOf(responses, "pygame.zip").then(unzip);
  // Put the page's own copy of the typeface where game/view/fonts.py looks for it.
  for (const path of Object.keys(responses).filter((each) => each.endsWith(".ttf"))) {
    pygame.push([`fontpkg_barlow/files/${path.split("/").pop()}`, await bytesOf(responses, path)]);
  }
  writeFiles(py.FS, PACKAGES, pygame);
  // Link now, as loadPackage would: `import` compiles synchronously, which Chrome may refuse.
  for (const [name] of pygame) {
    if (name.endsWith(".so")) await py._api.loadDynlib(`${PACKAGES}/${name}`);
  }
}

/** @type {(responses: Responses, name: string) => Promise<Response>} */
function ending(responses, name) {
  return responses[Object.keys(responses).find((path) => path.endsWith(name)) ?? name];
}

/** @type {(responses: Responses, name: string) => Promise<Uint8Array<ArrayBuffer>>} */
async function bytesOf(responses, name) {
  return new Uint8Array(await (await ending(responses, name)).arrayBuffer());
}

/**
 * Runs `load` with fetch and instantiateStreaming replaced. Pyodide has no other way to accept files
 * that are already downloading, and if its WebAssembly fails it only logs a warning and hangs.
 * @param {Responses} responses
 * @param {WebAssembly.Module} module
 * @param {() => Promise<Pyodide>} load
 * @returns {Promise<Pyodide>}
 */
async function supplying(responses, module, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const loaded = new AbortController();
  const { signal } = loaded;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = (url, options) =>
        ending(responses, String(url).split("/").pop() ?? "") ?? fetch(url, options);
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
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {Response} response */
async function compile(response) {
  // Streaming needs the exact content type, which some file servers do not send.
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
  const parents = files.map(([name]) => name.slice(0, name.lastIndexOf("/")));
  for (const parent of new Set(parents)) fs.mkdirTree(`${folder}/${parent}`);
  for (const [name, content] of files) fs.writeFile(`${folder}/${name}`, content, { canOwn: true });
}
