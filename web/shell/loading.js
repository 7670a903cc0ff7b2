// The loading screen, and the check that comes before the loader. This is inlined in index.html and
// kept to ES5, so that it can explain itself in a browser that runs nothing else.

(function () {
  "use strict";

  var TIMEOUT = 20000; // milliseconds without a byte before the player is offered a way out
  // A function that uses one SIMD instruction, as pygame-ce does.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0,
    65, 0, 253, 15, 11];

  /** @param {string} id */
  function find(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** The language chosen in Settings, or else the browser's, matched as in game/play/language.py. */
  function chooseLanguage() {
    var preferred = [navigator.language];
    if (navigator.languages && navigator.languages.length) preferred = navigator.languages.slice();
    try {
      preferred.unshift(localStorage.getItem("summit:language") || "");
    } catch (error) {
      // Storage is denied.
    }
    var offered = Object.keys(plan.languages);
    var matches = preferred.map(function (tag) {
      var kin = offered.filter(function (language) {
        return language.split("-")[0] === String(tag).toLowerCase().split("-")[0];
      });
      return kin.indexOf(tag) < 0 ? kin[0] : tag;
    });
    return matches.filter(Boolean)[0] || "en";
  }

  /** @type {Plan} */
  var plan = JSON.parse(find("plan").textContent || "");
  var language = chooseLanguage();
  var words = plan.languages[language];
  var screen = find("loading");
  var picture = new Image();
  var watchdog = 0;
  /** @type {Problem | null} */
  var shown = null;

  /** @type {LoadingScreen} */
  var loading = {
    plan: plan,
    language: language,
    responses: {},
    progress: function (share) {
      find("loading-progress").setAttribute("value", String(share));
      loading.arrived();
      if (!shown) watchdog = setTimeout(loading.explain, TIMEOUT, "stalled");
    },
    arrived: function () {
      clearTimeout(watchdog);
      if (shown === "stalled") loading.explain(null);
    },
    explain: function (problem, detail) {
      clearTimeout(watchdog);
      shown = problem;
      if (!screen.parentNode) document.body.appendChild(screen);
      if (picture.parentNode) screen.removeChild(picture);
      screen.classList.toggle("failed", problem !== null && problem !== "stalled");
      find("loading-progress").hidden = problem !== null && problem !== "stalled";
      find("loading-message").textContent = problem && words[problem];
      find("loading-detail").textContent = detail || "";
      find("loading-retry").hidden = !problem;
    },
    retry: function () {
      location.reload();
    },
    close: function () {
      removeEventListener("keydown", askToWait);
      screen.remove();
    },
  };

  function capable() {
    return (
      typeof WebAssembly === "object" &&
      "Tag" in WebAssembly && // exception handling
      WebAssembly.validate(new Uint8Array(SIMD)) &&
      "DecompressionStream" in window &&
      "HTMLDialogElement" in window
    );
  }

  function showSavedTable() {
    var saved;
    try {
      saved = JSON.parse(localStorage.getItem("summit:picture") || "null");
    } catch (error) {
      return; // storage is denied, or holds something else
    }
    if (!saved || saved.version !== 2 || !/^data:image\/jpeg;base64,/.test(saved.url)) return;
    if (saved.width !== innerWidth || saved.height !== innerHeight) return;
    if (location.hash || (history.state && history.state.resumePoint !== saved.resumePoint)) return;
    if (saved.day !== new Date().toDateString()) return; // a new day may open on Today
    picture.id = "loading-picture";
    picture.alt = "";
    picture.onerror = function () {
      picture.remove();
    };
    picture.src = saved.url;
    screen.insertBefore(picture, screen.firstChild);
    screen.addEventListener("pointerdown", askToWait);
    addEventListener("keydown", askToWait);
  }

  // The saved picture looks like the real table, so tell a player who presses it to wait.
  function askToWait() {
    if (!picture.parentNode) return;
    picture.className = "pressed";
    find("loading-message").textContent = words.opening;
  }

  // Request the interpreter's files now, without waiting for the scripts that will use them.
  function startDownloads() {
    plan.firstWave.forEach(function (path) {
      loading.responses[path] = fetch(path);
      loading.responses[path].catch(function () {}); // The loader reports a failure.
    });
    [plan.runtime + "/pyodide.asm.js", plan.app + "/page/page.js"].forEach(function (path) {
      var link = document.createElement("link");
      link.rel = "modulepreload";
      link.href = path;
      document.head.appendChild(link);
    });
  }

  function startLoader() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = plan.app + "/page/loader.js";
    script.onerror = function () {
      loading.explain("download");
    };
    // A module that does not parse never reaches the loader's own try and catch.
    addEventListener("error", function (event) {
      if (screen.parentNode) loading.explain("start", event.message);
    });
    document.head.appendChild(script);
  }

  window.loadingScreen = loading;
  document.documentElement.lang = language;
  find("loading-progress").setAttribute("aria-label", words.loading);
  find("loading-retry").textContent = words.retry;
  find("loading-retry").onclick = function () {
    loading.retry();
  };
  if (!capable()) {
    loading.explain("browser");
  } else if (location.protocol === "file:") {
    loading.explain("file");
  } else {
    showSavedTable();
    loading.progress(0);
    startLoader();
    startDownloads();
  }
})();
