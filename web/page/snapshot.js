/**
 * A copy of the interpreter's memory with the game's modules imported, from which a return visit
 * starts. It is four times the size of the site's download, so a worker makes it on the device,
 * once for each release. It is only a cache: it holds no player's data, and the game starts
 * without it whenever it is missing, stale or damaged. Firefox 113 has no module workers, so there
 * it is always missing.
 */

const CACHE = "summit:snapshot";
const ADDRESS = new URL(".", location.href).href; // one entry for each copy of the site
const DELAY = 3000; // milliseconds to wait, so that the first deal's animation has finished

// Pyodide's memory depends on these facts, so a snapshot is valid only while they stay the same.
const { userAgent, platform, maxTouchPoints } = navigator;
const device = { userAgent, platform, maxTouchPoints };
const stamp = () => encodeURI(JSON.stringify([window.loadingScreen.plan.version, device]));

/** @param {BufferSource} memory */
export async function checksum(memory) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join("-");
}

/** The snapshot for this release and this browser, if one is stored and undamaged. */
export async function findSnapshot() {
  try {
    const stored = await caches.match(ADDRESS, { cacheName: CACHE });
    if (stored?.headers.get("Stamp") !== stamp()) return undefined;
    const memory = await stored.arrayBuffer();
    return (await checksum(memory)) === stored.headers.get("Checksum") ? memory : undefined;
  } catch {
    return undefined; // storage is denied, or the entry cannot be read
  }
}

/** Deletes the snapshot, as when a saved game needs its room. Resolves to whether there was one. */
export async function dropSnapshot() {
  try {
    return await (await caches.open(CACHE)).delete(ADDRESS);
  } catch {
    return false;
  }
}

export function makeSnapshot() {
  const { plan } = window.loadingScreen;
  /** @type {SnapshotOrder} */
  const order = { plan, device, cache: CACHE, address: ADDRESS, stamp: stamp() };
  setTimeout(async () => {
    await dropSnapshot();
    const worker = new Worker(`${plan.app}/page/snapshot-worker.js`, { type: "module" });
    worker.postMessage(order);
  }, DELAY);
}
