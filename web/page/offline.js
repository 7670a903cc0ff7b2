// The page's side of being an app: the service worker, its updates, and installing.

/**
 * @typedef {object} Status
 * @property {boolean} offline every file is stored on the device
 * @property {boolean} update a newer version is stored too, and waits for `update()`
 * @property {"" | "prompt" | "ios"} install how: by `install()`, or by hand from iOS's Share menu
 */
/** @typedef {typeof offline} Offline */

const installed = matchMedia("(display-mode: standalone)").matches;
const framed = window.top !== window;
// Only Safari has `standalone`, and of its devices only the iPhone and iPad have a touch screen.
const onIos = "standalone" in navigator && navigator.maxTouchPoints > 0;
const byHand = onIos && !installed && !framed;

export const fromOfflineCopy = !framed && Boolean(navigator.serviceWorker?.controller);

/** @type {Status} */
let status = { offline: false, update: false, install: byHand ? "ios" : "" };
/** @type {(() => void)[]} */
const subscribers = [];
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {BeforeInstallPromptEvent | undefined} */
let invitation;

/** @param {Partial<Status>} news */
function change(news) {
  const before = JSON.stringify(status);
  status = { ...status, ...news };
  if (JSON.stringify(status) !== before) subscribers.forEach((subscriber) => subscriber());
}

export const offline = {
  status: () => status,

  /** @param {() => void} subscriber called after each change of the status */
  subscribe(subscriber) {
    subscribers.push(subscriber);
  },

  install() {
    invitation?.prompt();
    invitation = undefined; // A prompt works only once. The browser may send another event later.
    change({ install: "" });
  },

  /** Restart, in the newest version that is stored. */
  update() {
    if (!registration?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  },
};

/** Stores the site for offline play, and watches for updates. The game works if either fails. */
export async function keepOffline() {
  // Not in a frame: a games portal gives each upload a new address, so old copies would pile up.
  if (framed || !("serviceWorker" in navigator)) return;
  // Firefox asks the player's permission for this, so there it waits until the game is installed.
  if (installed || !navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.();

  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.onmessage = (event) => change({ offline: event.data.offline });
  workers.addEventListener("controllerchange", () => {
    if (controlled) change({ update: true }); // another tab took the update; this one is behind
    controlled = true;
  });

  const refresh = () => register().catch((error) => console.info("No offline copy yet:", error));
  addEventListener("online", refresh);
  // An installed app can stay open for weeks without the navigation that looks for an update.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await refresh();
}

async function register() {
  const current = await navigator.serviceWorker.register("sw.js");
  registration = current;
  const look = () => {
    if (current.installing) current.installing.onstatechange = look;
    else if (current.waiting && current.active) change({ update: true });
    current.active?.postMessage("check");
  };
  current.onupdatefound = look;
  look();
  if (current.active && navigator.onLine) await current.update();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = event;
  change({ install: "prompt" });
});
addEventListener("appinstalled", () => change({ install: "" }));
