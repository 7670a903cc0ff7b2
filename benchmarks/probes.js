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
  /** @type {number[]} */
  let unseenTimes = [];
  let onFlip = () => {};

  const putImageData = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (/** @type {any[]} */ ...args) {
    putImageData.apply(this, /** @type {any} */ (args));
    flips += 1;
    onFlip();
  };

  /**
   * A callback that records how long it takes, apart for frames that draw and those that do not.
   * @param {(time?: any) => unknown} callback
   */
  const timed = (callback) => (/** @type {any} */ time) => {
    const [before, start] = [flips, performance.now()];
    callback(time);
    (flips > before ? frameTimes : unseenTimes).push(performance.now() - start);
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
    () => {
      const start = performance.now();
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

  const probes = {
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

    /** Waits for every write so far, by reading behind them. */
    stored: () =>
      new Promise((done) => {
        const opening = indexedDB.open("summit:journal");
        opening.onsuccess = () => {
          opening.result.transaction("pages").objectStore("pages").count().onsuccess = () => done(0);
        };
      }),

    paintedShare() {
      const at = (/** @type {string} */ name) => performance.getEntriesByName(name)[0].startTime;
      return at("first-contentful-paint") / at("interpreter");
    },

    /** @param {string} address */
    async framesOf(address) {
      frameTimes = [];
      location.hash = address;
      await pause(100);
      await probes.rest();
      return frameTimes;
    },

    /** @param {number} count */
    async bareFrames(count) {
      const draw = window.pyodide.runPython(
        "import pygame\n" +
          "lambda: (pygame.display.get_surface().fill((9, 90, 50)), pygame.display.flip()) and 0",
      );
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
     * The wait for a hint after some presses, and the length of each frame spent on the search.
     * @param {[address: string, presses: string[]]} game
     */
    async askHint([address, presses]) {
      await openAndPress(address, presses);
      await probes.rest();
      unseenTimes = [];
      let start = performance.now();
      await probes.press(["hint"]);
      if (find("dialog[open]")) {
        start = performance.now();
        find('[data-answer="confirm:hint"]')?.click();
        await nextFrame();
      }
      while (find("#captions")?.textContent?.includes("Thinking")) await nextFrame();
      return [performance.now() - start, unseenTimes];
    },

    /** @param {string} address */
    async askSolver(address) {
      await openAndPress(address, ["stock", "shuffle", "menu"]);
      for (const answer of ["verdict", "confirm:verdict"]) {
        find(`dialog[open] [data-answer="${answer}"]`)?.click();
        await nextFrame();
      }
      await probes.rest();
    },

    /** Milliseconds to store a game after a move, at the median of 15 runs of 100. */
    savingCost: () =>
      window.pyodide.runPython(`
        import gc, time
        from game.play.app import App
        stage = next(found for found in gc.get_objects() if isinstance(found, App)).stage
        runs = []
        for _ in range(15):
            start = time.perf_counter()
            for turn in range(100):
                stage.commit(stage.attempt.undo() if stage.attempt.cursor else stage.attempt.play('d'))
            runs.append((time.perf_counter() - start) * 10)
        sorted(runs)[7]`),
  };
  Object.assign(window, { probes });
})();
