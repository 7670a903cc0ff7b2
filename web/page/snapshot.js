/** Whether that freed any room. For a saved game that the browser has refused for want of it. */
export async function dropSnapshot() {
  try {
    return await (await caches.open("summit:snapshot")).delete(new URL(".", location.href));
  } catch {
    return false;
  }
}
