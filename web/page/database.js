/**
 * The journal's rows in IndexedDB. game/journal/store.py says what the game expects of a database.
 *
 * The game cannot wait for IndexedDB, so every row is also held here in memory. Each write gives its rows
 * the next `stamp`, by which a tab reads only what is new. Any call may fail or never return, as on
 * an iPhone that has had the app in the background. Then the database is "away", and is tried again.
 */

import { dropSnapshot } from "./snapshot.js";

const NAME = "summit:3";
const OLD_NAME = "summit:journal";
const TICK = 500; // milliseconds. Counting ticks keeps our own long tasks from causing a timeout.
const LATE = 6; // ticks after which an exchange has timed out
const SLOWEST_RETRY = 30_000;

/**
 * @typedef {[key: string, revision: number, tag: string, order: number, digest: number]} Header
 * @typedef {{key: string, header: Header, text: string, stamp?: number}} Row
 * @typedef {import("dexie").Dexie} Dexie
 */

export function openDatabase() {
  // Dexie throws as it loads, where a browser blocks cookies.
  const library = import("dexie").then(
    ({ Dexie }) => Dexie,
    () => Promise.reject(new DOMException("Storage is blocked.", "SecurityError")),
  );
  /** @type {Map<string, Row>} every stored row, by key */
  const rows = new Map();
  /** @type {Set<string>} the keys of changed rows that the game has not yet been given */
  const news = new Set();
  /** @type {Record<string, string>} */
  let oldPages = {};
  /** @type {Set<unknown>} */
  const oldSeen = new Set();
  /** @type {Dexie | undefined} */
  let connection;
  let status = "away";
  let stamp = 0;
  let busy = false;
  let readAgain = false; // a read was asked for while busy
  let turnedAway = false; // the game offered rows while busy, and must be told to offer them again
  let doubts = 1; // counts events that call for a check for lost rows and old pages
  let retry = 0;
  let delay = TICK;
  let changed = () => {};
  /** @type {(value?: unknown) => void} */
  let answered = () => {};
  const firstAnswer = new Promise((resolve) => (answered = resolve));

  /** @param {string} next */
  function report(next) {
    const differs = next !== status || news.size > 0 || Object.keys(oldPages).length > 0;
    const tell = differs || turnedAway;
    [status, turnedAway] = [next, false];
    answered();
    if (tell) changed();
  }

  /** @param {Row} row */
  const isNews = (row) => revision(row) > revision(rows.get(row.key));

  /** @param {Row[]} stored */
  function note(stored) {
    for (const row of stored) {
      stamp = Math.max(stamp, row.stamp ?? 0);
      if (!isNews(row)) continue;
      rows.set(row.key, row);
      news.add(row.key);
    }
  }

  /**
   * Read what other tabs have written, and write each row of the batch that they have not changed.
   * @param {Dexie} db
   * @param {Row[]} batch
   */
  async function exchange(db, batch) {
    const table = db.table("rows");
    const stored = await db.transaction(batch.length ? "rw" : "r", table, async () => {
      /** @type {Row[]} */
      const theirs = await (stamp ? table.where("stamp").above(stamp) : table).toArray();
      if (!batch.length) return theirs;
      const contested = new Set(theirs.filter(isNews).map((row) => row.key));
      const next = theirs.reduce((last, row) => Math.max(last, row.stamp ?? 0), stamp) + 1;
      const newer = batch
        .filter((row) => isNews(row) && !contested.has(row.key) && !news.has(row.key))
        .map((row) => ({ ...row, stamp: next }));
      await table.bulkPut(newer);
      return [...theirs, ...newer];
    });
    note(stored);
  }

  /**
   * No row is ever removed, so if any is missing, the browser has cleared them. Put ours back.
   * @param {Dexie} db
   */
  async function restore(db) {
    const table = db.table("rows");
    if ((await table.count()) === rows.size) return;
    await db.transaction("rw", table, async () => {
      /** @type {Row[]} */
      const stored = await table.toArray();
      note(stored);
      const kept = new Map(stored.map((row) => [row.key, row]));
      const lost = [...rows.values()].filter((row) => revision(row) > revision(kept.get(row.key)));
      await table.bulkPut(lost.map((row) => ({ ...row, stamp: stamp + 1 })));
    });
  }

  /**
   * Read the pages of storage version 2, which a tab of that release may still be adding to.
   * @param {typeof import("dexie").Dexie} Dexie
   */
  async function readOldPages(Dexie) {
    const db = new Dexie(OLD_NAME);
    try {
      const migrated = rows.get("migrated")?.text ?? "";
      const pages = (await db.open()).table("pages");
      const names = await pages.toCollection().primaryKeys();
      const unread = names.filter((name) => !oldSeen.has(name) && !migrated.includes(String(name)));
      (await pages.bulkGet(unread)).forEach((text, index) => {
        oldSeen.add(unread[index]);
        oldPages[String(unread[index])] = String(text ?? "");
      });
    } catch (error) {
      if (!["NoSuchDatabaseError", "InvalidTableError"].includes(nameOf(error))) throw error;
    } finally {
      db.close();
    }
  }

  /** @param {Row[]} batch */
  async function synchronise(batch) {
    const Dexie = await library;
    const first = rows.size === 0;
    if (!connection) {
      connection = new Dexie(NAME, { cache: "disabled" });
      connection.version(1).stores({ rows: "key, stamp" });
      connection.on("populate", () => void (doubts += 1)); // the database is new, or was cleared
    }
    const db = connection;
    try {
      await exchange(db, batch);
    } catch (error) {
      if (nameOf(error) !== "QuotaExceededError" || !(await dropSnapshot())) throw error;
      await exchange(db, batch);
    }
    const checking = doubts;
    if (!checking) return;
    if (!first) await restore(db);
    await readOldPages(Dexie);
    if (doubts === checking) doubts = 0;
  }

  /**
   * Run one exchange at a time. A late exchange counts as failed, but its answer is still used.
   * @param {Row[]} batch
   */
  function run(batch = []) {
    readAgain = busy;
    if (busy) return;
    busy = true;
    clearTimeout(retry);
    let ticks = 0;
    const watchdog = setInterval(() => (ticks += 1) === LATE && fail("away"), TICK);

    /** @param {string} next */
    function fail(next) {
      clearInterval(watchdog);
      busy = false;
      doubts += 1;
      if (next === "away") {
        if (ticks < LATE) connection?.close();
        connection = undefined;
        retry = setTimeout(() => run(), (delay = Math.min(2 * delay, SLOWEST_RETRY)));
      }
      report(next);
    }

    synchronise(batch).then(
      () => {
        clearInterval(watchdog);
        if (ticks < LATE) [busy, delay] = [false, TICK];
        report(status === "full" && !batch.length ? "full" : "ready");
        if (readAgain) run();
      },
      (error) => ticks < LATE && fail(statusAfter(error, status)),
    );
  }

  run();
  // Another tab's writes all pass through localStorage, so each one causes a storage event here.
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(NAME)) doubts += 1;
    if (status !== "away") run();
  });
  const onReturn = () => {
    doubts += 1;
    if (!document.hidden) run();
  };
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("focus", onReturn);

  return {
    firstAnswer,
    /** @param {() => void} callback */
    onChange(callback) {
      changed = callback;
    },
    status: () => status,
    changes() {
      const headers = status === "away" ? [] : [...news].map((key) => rows.get(key)?.header);
      if (headers.length) news.clear();
      return JSON.stringify(headers);
    },
    /** @param {string} key */
    get: (key) => String(rows.get(key)?.text ?? ""),
    /** Whether `put` may be called. If not, the game is told when to ask again. */
    idle() {
      turnedAway ||= busy;
      return !busy;
    },
    /** @param {string} json */
    put(json) {
      const batch = /** @type {[Header, string][]} */ (JSON.parse(json));
      // While the database is away, a write only hastens the next try, and is offered again later.
      run(status === "away" ? [] : batch.map(([header, text]) => ({ key: header[0], header, text })));
    },
    oldPages() {
      const json = JSON.stringify(oldPages);
      oldPages = {};
      return json;
    },
  };
}

/** @param {Row | undefined} row */
const revision = (row) => row?.header[1] ?? 0;

/**
 * Dexie wraps the browser's errors: in `inner`, or in `failures` if they come from a bulk write.
 * @param {any} error
 * @returns {string}
 */
function nameOf(error) {
  const cause = error?.inner ?? error?.failures?.[0];
  return cause ? nameOf(cause) : error?.name;
}

/** @type {(error: unknown, status: string) => string} */
function statusAfter(error, status) {
  if (["MissingAPIError", "SecurityError"].includes(nameOf(error))) return "none";
  return nameOf(error) === "QuotaExceededError" && status !== "away" ? "full" : "away";
}
