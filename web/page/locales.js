/** The site's translations. game/host/page_locales.py is the other half. */

const CHOSEN = "summit:language"; // for the loading screen, which cannot read the journal
const TIMEOUT = 5000; // milliseconds, after which the game starts in English rather than not at all

const { plan, language: expected } = window.loadingScreen;
/** @type {Map<string, string>} */
const held = new Map();

/** @param {string} name */
async function read(name) {
  const response = await fetch(`${plan.app}/languages/${name}.json`);
  return response.json();
}

/**
 * Resolves to whether it came.
 * @param {string} language
 */
async function download(language) {
  try {
    held.set(language, JSON.stringify(await Promise.all([read("en"), read(language)])));
    return true;
  } catch {
    return false;
  }
}

const opening = expected === "en" || download(expected); // while the interpreter starts

/** @param {import("./mailbox.js").Post} post */
export async function createLocales(post) {
  await Promise.race([opening, new Promise((resolve) => setTimeout(resolve, TIMEOUT))]);
  for (const type of ["languagechange", "online"]) {
    addEventListener(type, () => post("LanguagesChanged"));
  }
  return {
    preferred: () => (navigator.languages.length ? navigator.languages.join(" ") : navigator.language),
    translated: () => Object.keys(plan.languages).filter((tag) => tag !== "en").join(" "),
    /** @param {string} language */
    ownName: (language) => plan.languages[language].name,
    /** @param {string} language */
    translation(language) {
      if (!held.has(language)) download(language).then((came) => post("LanguagesChanged", !came));
      return held.get(language);
    },
    declare,
    firstDay,
    window, // for game/host/intl.py
  };
}

/**
 * @param {string} language
 * @param {string} chosen
 */
function declare(language, chosen) {
  document.documentElement.lang = language;
  try {
    if (chosen) localStorage.setItem(CHOSEN, chosen);
    else localStorage.removeItem(CHOSEN);
  } catch {
    // The next loading screen will be in the browser's language.
  }
}

/**
 * From 1 for Monday. An older browser's Intl does not say, so the builder supplies Babel's answers.
 * @param {string} tag
 */
function firstDay(tag) {
  /** @type {Intl.Locale & {getWeekInfo?: () => {firstDay: number}}} */
  const locale = new Intl.Locale(tag);
  return locale.getWeekInfo?.().firstDay ?? plan.firstDays[locale.maximize().region ?? ""] ?? 1;
}
