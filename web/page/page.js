/** The page's half of the browser host. game/host/browser.py calls what `connect` returns. */

import { createAnnouncer } from "./announcer.js";
import { openDatabase } from "./database.js";
import { chooseFile, saveFile, share } from "./exchange.js";
import { createHistory } from "./history.js";
import { listenForInput } from "./input.js";
import { createLocales } from "./locales.js";
import { createMailbox } from "./mailbox.js";
import { createOverlay } from "./overlay.js";
import { createSheets } from "./sheet.js";
import { createSound, vibrate } from "./sound.js";
import { keepPicture } from "./picture.js";
import { watchCanvas, watchViewport } from "./viewport.js";
import { createWords } from "./words.js";

export { showHowToPlay } from "./how-to-play.js";

const DATABASE_TIMEOUT = 1200; // milliseconds, after which play begins without the older games

const database = openDatabase(); // opened early, while the interpreter starts

/** @param {import("./offline.js").Offline} offline */
export async function connect(offline) {
  await Promise.race([database.firstAnswer, new Promise((go) => setTimeout(go, DATABASE_TIMEOUT))]);
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  const mailbox = createMailbox(() => checkViewport());
  const { post } = mailbox;
  const locales = await createLocales(post);

  const checkViewport = watchViewport(app, post);
  watchCanvas(canvas, post);
  const sheets = createSheets((action, fields, pressed) => post("Answer", action, fields, pressed));
  const words = createWords(app);
  const overlay = createOverlay(app);
  const history = createHistory(post, sheets.fields);
  listenForInput(app, post, overlay, sheets.isOpen);
  keepPicture(canvas, () => overlay.scene.resumes);

  let keyed = false; // a key has been pressed at the table, where no screen keyboard shows
  app.addEventListener("keydown", () => (keyed = true));

  const reportInstallation = () => {
    const status = offline.status();
    post("Installation", status.offline, status.update, status.install);
  };
  offline.subscribe(reportInstallation);
  reportInstallation();
  document.addEventListener("visibilitychange", () => post("Visibility", !document.hidden));
  if (document.hidden) post("Visibility", false);
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith("summit:") ?? true) post("StorageChanged");
  });

  database.onChange(() => post("StorageChanged", false));

  /** @type {Uint8Array[]} */
  const files = [];
  return {
    database,
    locales,
    localStorage: () => localStorage,
    hasKeyboard: () => keyed || !matchMedia("(pointer: coarse)").matches,
    onWake: mailbox.onWake,
    sleep: mailbox.sleep,
    takeEvents: mailbox.take,
    takeFile: () => files.shift(),
    /** @param {string} changes */
    overlay(changes) {
      const changed = JSON.parse(changes);
      overlay.update(changed);
      if (changed.words) words.show(changed.words);
    },
    /** @param {string} sheet */
    show(sheet) {
      sheets.show(JSON.parse(sheet));
      // A closing dialog gives the focus back to the element that opened it, which may have gone.
      if (!sheets.isOpen() && document.activeElement === document.body) overlay.focus();
    },
    widthOf: words.widthOf,
    announce: createAnnouncer(app),
    sound: createSound(),
    vibrate,
    /** @param {string} title */
    setTitle: (title) => void (document.title = title),
    locate: history.locate,
    /** @type {(text: string, link: string) => void} */
    share: (text, link) => void share(text, link, post),
    /** @type {(name: string, text: string) => void} */
    saveFile: (name, text) => void saveFile(name, text, post),
    /** @param {number} limit */
    chooseFile: (limit) =>
      chooseFile(app, limit, (bytes) => {
        if (bytes) files.push(bytes);
        post("FileChosen", Boolean(bytes));
      }),
    install: () => offline.install(),
    update: () => offline.update(),
    /** @param {string} trace */
    report: (trace) => console.error(trace),
  };
}
