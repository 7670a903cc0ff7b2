// From the loading screen to the game's first frame, or to an explanation.

import { createCopier } from "./canvas.js";
import { addStylesheet, download, DownloadError, importScript } from "./downloads.js";
import { addPygame, startInterpreter } from "./interpreter.js";
import { fromOfflineCopy, keepOffline, offline } from "./offline.js";
import { dropSnapshot, findSnapshot, makeSnapshot } from "./snapshot.js";

export { offline }; // for tests, and for the console

const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is starting Python and the game
const QUICK_DOWNLOAD = 600; // milliseconds
const screen = window.loadingScreen;
const { plan, responses } = screen;

const snapshot = fromOfflineCopy ? findSnapshot() : Promise.resolve(undefined);
const downloaded = download(screen, fromOfflineCopy, (share) => screen.progress(share * DOWNLOAD_SHARE));

async function start() {
  const glue = importScript(`${plan.runtime}/pyodide.asm.js`);
  const script = importScript(`${plan.app}/page/page.js`); // a static import would be bundled in
  const styles = addStylesheet(`${plan.app}/page/page.css`);
  // The game can start without its how-to-play, and a failure of either file is reported below.
  Promise.all([script, styles, slowDownload()]).then(([page]) => page.showHowToPlay()).catch(() => {});
  const option = snapshot.then((memory) => ({ _loadSnapshot: memory }));
  const [py, { connect }] = await Promise.all([
    startInterpreter(plan.runtime, responses, Promise.all([glue, downloaded.interpreter]), option),
    script,
    Promise.all([downloaded.all, glue, script, styles]).then(screen.arrived),
  ]);
  window.pyodide = py;
  const memory = await snapshot;
  // Pyodide keeps a reference to the snapshot. Transferring the buffer away frees its memory.
  if (memory) structuredClone(memory, { transfer: [memory] });
  const page = await connect(offline);
  // Nearly every object made at the start lives for ever, so the garbage collector can skip them.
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
  await addPygame(py, responses);
  drawTable(createCopier(canvas));
  gc.freeze();
  gc.enable();
  if (!onSheet) reveal();
}

/** Resolves only if the download takes long enough for a player to read something. */
function slowDownload() {
  return new Promise((resolve) => {
    if (fromOfflineCopy) return;
    const timer = setTimeout(resolve, QUICK_DOWNLOAD);
    downloaded.all.catch(() => {}).then(() => clearTimeout(timer));
  });
}

function reveal() {
  screen.close();
  performance.mark("playable");
}

function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** If this start had no snapshot, make one as soon as the offline copy is complete. */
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
  // The snapshot may be the cause, so first try again without it.
  if ((await snapshot) && (await dropSnapshot())) return location.reload();
  // The reader of a broken file may fail before its download does. Report the download then.
  const cause =
    error instanceof DownloadError ? error : await downloaded.all.then(() => error, (first) => first);
  console.error(cause);
  const lastLine = String(cause?.message ?? cause).trim().split("\n").pop();
  document.querySelector("dialog[open]")?.remove(); // An open sheet would cover the explanation.
  screen.explain(cause instanceof DownloadError ? "download" : "start", lastLine);
}

// Retry takes any update that is waiting, so that a fix reaches a stored version that cannot start.
screen.retry = offline.update;
start().then(keepSnapshot, explain).then(keepOffline);
