/**
 * The journal's pages in IndexedDB, which unlike localStorage is roomy and writes to disk at once.
 *
 * The game cannot wait for it, so every page is also held here in memory, and a write is sent on
 * its way as it is made. game/journal/store.py says what the game expects of a database.
 */

import { openDB } from "idb";

const NAME = "summit:journal";
const PAGES = "pages";
const TIMEOUT = 5000; // milliseconds; Safari has been known never to answer

/** @typedef {NonNullable<Awaited<ReturnType<typeof openDatabase>>>} Database */

/** Null if the browser has none to give. */
export async function openDatabase() {
  /** @type {Map<string, string>} */
  const pages = new Map();
  /** @type {Set<string>} pages that are here, and that the browser has refused */
  const refused = new Set();
  /** @type {Set<string>} those of them that the game was told were safe */
  const dropped = new Set();
  /** @type {[string, string][]} */
  let staged = [];
  /** @type {import("idb").IDBPDatabase | null} */
  let connection = null;
  let failing = false;
  let writes = 0;
  let changed = () => {};
  const otherTabs = new BroadcastChannel(NAME);

  async function connect() {
    const lost = () => {
      connection?.close();
      connection = null;
    };
    const upgrade = (/** @type {import("idb").IDBPDatabase} */ db) => db.createObjectStore(PAGES);
    connection = await openDB(NAME, 1, { upgrade, blocking: lost, terminated: lost });
    return connection;
  }

  /** Read what other tabs have added, and forget what they have removed. */
  async function catchUp() {
    const before = writes;
    const { store, done } = (connection ?? (await connect())).transaction(PAGES);
    const read = async () => {
      const names = /** @type {string[]} */ (await store.getAllKeys());
      const fresh = names.filter((name) => !pages.has(name));
      return { names, fresh, texts: await Promise.all(fresh.map((name) => store.get(name))) };
    };
    const [{ names, fresh, texts }] = await Promise.all([read(), done]);
    if (writes !== before) return catchUp(); // what was read is older than our own last write
    const kept = new Set([...names, ...refused]);
    for (const name of pages.keys()) if (!kept.has(name)) pages.delete(name);
    fresh.forEach((name, index) => pages.set(name, String(texts[index])));
    changed();
  }

  /** @type {(added: [string, string][], obsolete: string[]) => Promise<unknown>} */
  async function send(added, obsolete) {
    // One transaction, so that nothing is removed unless everything is added.
    const transaction = (connection ?? (await connect())).transaction(PAGES, "readwrite");
    const { store } = transaction;
    const steps = [transaction.done];
    try {
      steps.push(...added.map(([name, text]) => store.put(text, name).then(() => {})));
      steps.push(...obsolete.map((name) => store.delete(name)));
      transaction.commit(); // without waiting for the answers, in case the page is about to close
    } catch {
      transaction.abort();
    }
    return Promise.all(steps);
  }

  const refresh = () => catchUp().catch(() => {}); // if it is broken, the next write will say so
  try {
    await new Promise((opened, reject) => {
      setTimeout(reject, TIMEOUT);
      connect().then(opened, reject);
    });
    await catchUp();
  } catch {
    return null;
  }
  otherTabs.onmessage = refresh;
  document.addEventListener("visibilitychange", () => document.hidden || refresh());

  return {
    /** @param {() => void} callback */
    onChange(callback) {
      changed = callback;
    },
    names: () => JSON.stringify([...pages.keys()]),
    /** @param {string} name */
    read: (name) => pages.get(name),
    dropped() {
      const names = JSON.stringify([...dropped]);
      dropped.clear();
      return names;
    },
    /** @type {(name: string, text: string) => void} */
    stage: (name, text) => void staged.push([name, text]),
    /**
     * Write the staged pages, and return whether they can be taken to be safe.
     * @param {string} json the names of the pages that they replace
     */
    commit(json) {
      const [added, trusted] = [staged, !failing];
      const obsolete = /** @type {string[]} */ (JSON.parse(json));
      staged = [];
      writes += 1;
      for (const [name, text] of added) pages.set(name, text);
      for (const name of obsolete) pages.delete(name);
      send(added, obsolete).then(
        () => {
          for (const [name] of added) refused.delete(name);
          otherTabs.postMessage(null);
          if (failing) queueMicrotask(changed);
          failing = false;
        },
        () => {
          for (const [name] of added) refused.add(name);
          if (trusted) for (const [name] of added) dropped.add(name);
          failing = true;
          if (trusted) changed();
        },
      );
      return trusted;
    },
  };
}
