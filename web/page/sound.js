/** Sound and haptics. Neither starts before the player's first touch or key. */

const SLEEP_AFTER = 600; // milliseconds of silence; a running context keeps a thread busy

export function createSound() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  const buffers = new Map();
  let playing = 0;
  let timer = 0;

  /** @param {string} name */
  async function play(name) {
    const audio = (context ??= new AudioContext());
    void audio.resume(); // Safari allows this only while the touch is being handled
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
      .catch(() => buffers.delete(name)) // the game is whole without it
      .finally(() => {
        playing -= 1;
        if (!playing) timer = setTimeout(() => void context?.suspend(), SLEEP_AFTER);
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
