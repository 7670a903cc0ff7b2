// Runs before the page's own scripts, and watches the game from outside. See speed.py.

(() => {
  const realFrame = requestAnimationFrame.bind(window);
  const nextFrame = () => new Promise(realFrame);
  const pause = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (document.querySelector(selector));

  let flips = 0;
  /** @type {number[]} */
  let frameTimes = [];
  let onFlip = () => {};

  const putImageData = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (/** @type {any[]} */ ...args) {
    putImageData.apply(this, /** @type {any} */ (args));
    flips += 1;
    onFlip();
  };

  /**
   * A callback that records how long it takes, if it draws.
   * @param {(time?: any) => unknown} callback
   */
  const timed = (callback) => (/** @type {any} */ time) => {
    const [before, start] = [flips, performance.now()];
    callback(time);
    if (flips > before) frameTimes.push(performance.now() - start);
  };
  const realMicrotask = queueMicrotask.bind(window);
  window.queueMicrotask = (callback) => realMicrotask(() => timed(callback)(0));
  window.requestAnimationFrame = (callback) => {
    probes.asked += 1;
    return realFrame(timed(callback));
  };

  // A flip before the next animation frame ends is shown in that frame, which is frame 1.
  addEventListener(
    "pointerup",
    ({ timeStamp: start }) => {
      let frame = 1;
      onFlip = () => {
        probes.responses.push([frame, performance.now() - start]);
        onFlip = () => {};
      };
      const waiting = onFlip;
      const count = () =>
        setTimeout(() => {
          frame += 1;
          if (onFlip === waiting) realFrame(count);
        });
      realFrame(count);
    },
    { capture: true },
  );

  /** @type {(address: string, presses: string[]) => Promise<void>} */
  async function openAndPress(address, presses) {
    location.hash = address;
    await nextFrame();
    await probes.press(presses);
  }

  /**
   * Press buttons in the open sheet, or else in the toolbar, and time the last until it is laid out.
   * @param {string[]} names
   */
  async function answer(...names) {
    let spent = 0;
    for (const name of names) {
      await nextFrame();
      const button = find(`dialog[open] [data-answer="${name}"]`) ??
        find(`dialog[open] [data-answer^="${name}"]`) ?? find(`[data-action="${name}"]`);
      if (!button && !name.startsWith("confirm")) throw new Error(`There is no ${name} button`);
      const start = performance.now();
      button?.click();
      await null; // the game answers in a microtask
      find("dialog")?.getBoundingClientRect();
      spent = performance.now() - start;
    }
    return spent;
  }

  const thinking = () => /hinking/.test(find("#captions")?.textContent ?? "");

  const probes = {
    answer,
    resized: Promise.resolve(0),
    asked: 0,
    /** @type {[frame: number, milliseconds: number][]} */
    responses: [],

    async rest() {
      for (let seen = -1; seen !== probes.asked; await pause(150)) seen = probes.asked;
    },

    /** @param {string[]} names */
    async press(names) {
      for (const name of names) find(`[data-place="${name}"], [data-action="${name}"]`)?.click();
      await nextFrame();
    },

    hide() {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },

    /** @param {string} address */
    async framesOf(address) {
      frameTimes = [];
      location.hash = address;
      await pause(100);
      await probes.rest();
      return frameTimes;
    },

    /** @param {number} milliseconds */
    async framesDuring(milliseconds) {
      frameTimes = [];
      await pause(milliseconds);
      return frameTimes;
    },

    /** @param {number} count */
    async bareFrames(count) {
      const canvas = /** @type {HTMLCanvasElement} */ (find("#canvas"));
      window.pyodide.canvas.setCanvas2D(canvas);
      const draw = window.pyodide.runPython(`
        import pygame
        screen = pygame.display.set_mode((${canvas.width}, ${canvas.height}))
        lambda: (screen.fill((9, 90, 50)), pygame.display.flip()) and 0`);
      canvas.removeAttribute("style"); // SDL has set the canvas's size there.
      frameTimes = [];
      for (let frame = 0; frame < count; frame += 1) {
        realFrame(timed(() => draw()));
        await nextFrame();
      }
      return frameTimes;
    },

    /** @param {[address: string, presses: string[]]} game */
    async playOut([address, presses]) {
      await openAndPress(address, presses);
      if (find("#table")?.dataset.status === "playing") throw new Error(`${address} did not end`);
    },

    /**
     * The wait for a hint after some presses.
     * @param {[address: string, presses: string[]]} game
     */
    async askHint([address, presses]) {
      await openAndPress(address, presses);
      await probes.rest();
      let start = performance.now();
      await probes.press(["hint"]);
      if (find("dialog[open]")) {
        start = performance.now();
        find('[data-answer="confirm:hint"]')?.click();
        await nextFrame();
      }
      while (thinking()) await nextFrame();
      return performance.now() - start;
    },

    /** @param {string} address */
    async askSolver(address) {
      await openAndPress(address, ["stock", "shuffle", "menu"]);
      for (const answer of ["verdict", "confirm:verdict"]) {
        find(`dialog[open] [data-answer="${answer}"]`)?.click();
        await nextFrame();
      }
      while (thinking()) await pause(100);
    },

    /**
     * The share of a second that a verdict spends searching, or 0 if it is over by then.
     * @param {string} address
     */
    async searchShare(address) {
      await openAndPress(address, []);
      await probes.rest();
      await answer("menu", "verdict", "confirm:verdict");
      await pause(200);
      const searched = window.pyodide.runPython(`
        import time
        from game.play.thinking import Thinking
        spent, advance = [], Thinking.advance
        def timed(thinking):
            start = time.perf_counter()
            advance(thinking)
            spent.append(time.perf_counter() - start)
        def total():
            Thinking.advance = advance
            return 1000 * sum(spent)
        Thinking.advance = timed
        total`);
      const start = performance.now();
      await pause(1000);
      const share = searched() / (performance.now() - start);
      return thinking() ? share : 0;
    },

    watchResize() {
      probes.resized = new Promise((done) => {
        const begin = () => {
          const start = performance.now();
          // The picture is copied in bands, so wait for the game to finish its turn.
          onFlip = () => realMicrotask(() => done(performance.now() - start));
        };
        addEventListener("resize", begin, { once: true, capture: true });
      });
    },

    async changeLanguages() {
      const waits = [];
      await answer("menu", "settings");
      for (const language of ["de", "ru", "ja", "fr", "en"]) {
        if (!find(`[data-answer$=":${language}"]`)) await answer("language");
        const start = performance.now();
        find(`[data-answer$=":${language}"]`)?.click();
        while (document.documentElement.lang !== language) await nextFrame();
        waits.push(performance.now() - start);
      }
      return waits;
    },
  };
  Object.assign(window, { probes });
})();
