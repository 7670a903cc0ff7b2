// Makes the snapshot that snapshot.js describes, off the page's thread, and ends.

import { startInterpreter } from "./interpreter.js";
import { checksum } from "./snapshot.js";

/** @param {SnapshotOrder} order */
async function make({ plan, device, cache, address, stamp }) {
  // Pyodide detects an iPad by its touch screen, which a worker's navigator does not report.
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value });
  }
  const py = await startInterpreter(
    address + plan.runtime,
    Object.fromEntries(Object.keys(plan.sizes).map((path) => [path, fetch(address + path)])),
    import(`${address}${plan.runtime}/pyodide.asm.js`),
    { _makeSnapshot: true },
  );
  py.pyimport("game.host.page_start").preload();
  const memory = py.makeMemorySnapshot();
  const headers = { Stamp: stamp, Checksum: await checksum(memory) };
  await (await caches.open(cache)).put(address, new Response(memory, { headers }));
}

onmessage = (event) =>
  make(event.data)
    .catch((error) => console.info("No snapshot:", error))
    .finally(close);
