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
 * Fetches a translation. Resolves to whether that succeeded.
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

// Fetch the player's language while the interpreter starts.
const opening = expected === "en" || download(expected);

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
 * Sets the page's language, and stores the choice in Settings for the next loading screen.
 * @param {string} language
 * @param {string} chosen empty if the game follows the browser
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
 * The first day of the week, from 1 for Monday. Older browsers' Intl lacks it, so the builder
 * supplies Babel's answers.
 * @param {string} tag
 */
function firstDay(tag) {
  /** @type {Intl.Locale & {getWeekInfo?: () => {firstDay: number}}} */
  const locale = new Intl.Locale(tag);
  return locale.getWeekInfo?.().firstDay ?? plan.firstDays[locale.maximize().region ?? ""] ?? 1;
}
