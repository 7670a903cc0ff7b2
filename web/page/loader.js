// From the loading screen to the game's first frame, or to an explanation.

import { addStylesheet, DownloadError, follow, importScript } from "./downloads.js";
import { startInterpreter } from "./interpreter.js";
import { keepOffline, offline } from "./offline.js";

export { offline }; // for tests, and for the console

const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is starting Python and the game
const screen = window.loadingScreen;
const { plan } = screen;

const downloads = follow(screen.responses, plan.sizes, (share) =>
  screen.progress(share * DOWNLOAD_SHARE),
);
const downloaded = Promise.all(Object.values(downloads).map((download) => download.bytes));

async function start() {
  const glue = importScript(`${plan.runtime}/pyodide.asm.js`);
  const script = importScript(`${plan.app}/page/page.js`); // a static import would be bundled in
  const styles = addStylesheet(`${plan.app}/page/page.css`);
  const [py, { connect }] = await Promise.all([
    startInterpreter(plan.runtime, downloads, glue),
    script,
    Promise.all([downloaded, glue, script, styles]).then(screen.arrived),
  ]);
  performance.mark("interpreter");
  py.canvas.setCanvas2D(/** @type {HTMLCanvasElement} */ (document.getElementById("canvas")));
  window.pyodide = py;
  const page = await connect(offline);
  // Nearly all that is made at the start lives for ever, so the collector need not look through it.
  const gc = py.pyimport("gc");
  gc.disable();
  page.onWake(py.pyimport("game.host.page_start").begin(py.pyimport("main").main, page));
  gc.freeze();
  gc.enable();
  screen.close();
  performance.mark("playable");
}

/** @param {unknown} error */
async function explain(error) {
  // A broken download can upset whatever is reading it before it is itself seen to fail.
  const cause =
    error instanceof DownloadError ? error : await downloaded.then(() => error, (first) => first);
  console.error(cause);
  const lastLine = String(cause?.message ?? cause).trim().split("\n").pop();
  screen.explain(cause instanceof DownloadError ? "download" : "start", lastLine);
}

// If the stored version cannot start, Retry has to be able to reach the one that mends it.
screen.retry = offline.update;
start().catch(explain).then(keepOffline);
