// From the loading screen to the game's first frame, or to an explanation.

import { createCopier } from "./canvas.js";
import { addStylesheet, DownloadError, follow, importScript } from "./downloads.js";
import { addPygame, startInterpreter } from "./interpreter.js";
import { fromOfflineCopy, keepOffline, offline } from "./offline.js";
import { dropSnapshot, findSnapshot, makeSnapshot } from "./snapshot.js";

export { offline }; // for tests, and for the console

const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is starting Python and the game
const screen = window.loadingScreen;
const { plan, responses } = screen;

const snapshot = fromOfflineCopy ? findSnapshot() : Promise.resolve(undefined);
// The offline copy was checked as it was stored, and comes too quickly to need a bar.
const downloaded = follow(responses, fromOfflineCopy ? null : plan.sizes, (share) =>
  screen.progress(share * DOWNLOAD_SHARE),
);

async function start() {
  const glue = importScript(`${plan.runtime}/pyodide.asm.js`);
  const script = importScript(`${plan.app}/page/page.js`); // a static import would be bundled in
  const styles = addStylesheet(`${plan.app}/page/page.css`);
  const option = snapshot.then((memory) => ({ _loadSnapshot: memory }));
  const [py, { connect }] = await Promise.all([
    startInterpreter(plan.runtime, responses, Promise.all([glue, downloaded]), option),
    script,
    Promise.all([downloaded, glue, script, styles]).then(screen.arrived),
  ]);
  window.pyodide = py;
  const memory = await snapshot;
  if (memory) structuredClone(memory, { transfer: [memory] }); // frees it, though Pyodide holds on
  const page = await connect(offline);
  // Nearly all that is made at the start lives for ever, so the collector need not look through it.
  const gc = py.pyimport("gc");
  gc.disable();
  const drawTable = py.pyimport("game.host.page_start").begin(py.pyimport("main").main, page);
  // A sheet is HTML, so a start on one does not wait for pygame.
  const onSheet = Boolean(document.querySelector("dialog[open]"));
  if (onSheet) {
    reveal();
    await painted();
  }
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  await addPygame(py, responses, canvas);
  drawTable(createCopier(canvas));
  gc.freeze();
  gc.enable();
  if (!onSheet) reveal();
}

function reveal() {
  screen.close();
  performance.mark("playable");
}

function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** The offline copy is what it is made from, so it waits for that. */
async function keepSnapshot() {
  let wanted = !(await snapshot);
  offline.subscribe(() => {
    if (!wanted || !offline.status().offline || offline.status().update) return;
    wanted = false;
    makeSnapshot();
  });
}

/** @param {unknown} error */
async function explain(error) {
  if ((await snapshot) && (await dropSnapshot())) return location.reload(); // it may be the cause
  // A broken download can upset whatever is reading it before it is itself seen to fail.
  const cause =
    error instanceof DownloadError ? error : await downloaded.then(() => error, (first) => first);
  console.error(cause);
  const lastLine = String(cause?.message ?? cause).trim().split("\n").pop();
  document.querySelector("dialog[open]")?.remove(); // it would lie over the explanation
  screen.explain(cause instanceof DownloadError ? "download" : "start", lastLine);
}

// If the stored version cannot start, Retry has to be able to reach the one that mends it.
screen.retry = offline.update;
start().then(keepSnapshot, explain).then(keepOffline);
