/** Sound and haptics. Neither starts before the player's first touch or key. */

const SLEEP_AFTER = 600; // milliseconds of silence; a running context keeps a thread busy

export function createSound() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  const buffers = new Map();
  let playing = 0;
  let timer = 0;

  // After iOS has had the app in the background, a context may never resume (WebKit 263627).
  document.addEventListener("visibilitychange", () => {
    context?.close().catch(() => {});
    context = undefined;
  });

  /** @param {string} name */
  async function play(name) {
    const audio = (context ??= new AudioContext());
    audio.resume().catch(() => {}); // Safari allows this only while the touch is being handled
    const url = new URL(`../assets/sounds/${name}.wave`, import.meta.url);
    const buffer = buffers.get(name) ?? fetch(url).then((reply) => reply.arrayBuffer()).then(
      (bytes) => audio.decodeAudioData(bytes),
    );
    buffers.set(name, buffer);
    const source = new AudioBufferSourceNode(audio, { buffer: await buffer });
    source.connect(audio.destination);
    source.start();
    await new Promise((ended) => setTimeout(ended, 1000 * (source.buffer?.duration ?? 0)));
  }

  return (/** @type {string} */ name) => {
    if (!touched) return;
    clearTimeout(timer);
    playing += 1;
    play(name)
      .catch(() => buffers.delete(name)) // A failed sound is skipped, and fetched again next time.
      .finally(() => {
        playing -= 1;
        if (!playing) timer = setTimeout(() => context?.suspend().catch(() => {}), SLEEP_AFTER);
      });
  };
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

let touched = false;
for (const kind of ["pointerup", "keydown", "click"]) {
  addEventListener(kind, () => (touched = true), { capture: true, once: true });
}
