/** Queues events for the game, and wakes the game. While idle, it requests no frame or timer. */

/**
 * Posts an event: the name of a class in game/ui/events.py, then its fields. BrowserHost handles
 * "Blank" and "Outcome".
 * @typedef {(kind: string, ...fields: unknown[]) => void} Post
 */

const SHORTEST_TIMER = 0.004; // seconds; browsers stretch repeated shorter timers to this length

/** @param {() => void} beforeWaking */
export function createMailbox(beforeWaking) {
  /** @type {unknown[][]} */
  let events = [];
  let resume = () => {};
  let asleep = false;
  let frame = 0;
  let timer = 0;
  let begun = false;
  // A message is a task with no delay, which still lets input and painting go first.
  const { port1: receiver, port2: sender } = new MessageChannel();
  let messagePending = false;
  receiver.onmessage = () => {
    messagePending = false;
    wake();
  };

  function wake() {
    if (!asleep) return;
    asleep = false;
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    frame = 0;
    beforeWaking();
    resume();
  }

  // Wake in a microtask: an event can be caused by the game's own call, while it is still running.
  const wakeSoon = () => queueMicrotask(() => events.length && wake());

  return {
    /** @type {Post} */
    post(kind, ...fields) {
      events.push([kind, ...fields]);
      if (kind !== "Drag") wakeSoon();
      else frame ||= requestAnimationFrame(wake);
    },
    take() {
      const json = JSON.stringify(events);
      events = [];
      return json;
    },
    /** @param {() => void} callback */
    onWake(callback) {
      resume = callback;
    },
    /** @param {number} [seconds] 0 for the next frame; left out, until there is an event */
    sleep(seconds) {
      asleep = true;
      if (events.length) wakeSoon();
      // The first request skips a frame, so that the browser paints the first screen without delay.
      const onFrame = begun ? wake : () => (frame = requestAnimationFrame(wake));
      begun ||= seconds === 0;
      if (seconds === 0) frame ||= requestAnimationFrame(onFrame);
      else if (seconds && seconds >= SHORTEST_TIMER) timer = setTimeout(wake, Math.ceil(seconds * 1000));
      else if (seconds && !messagePending) {
        messagePending = true;
        sender.postMessage(null);
      }
    },
  };
}
