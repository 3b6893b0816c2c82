// The language that the reader chose for the lessons. Only ui/language/switch.js sets it.
import { ROOT } from "../root.js";

const KEY = `${ROOT.pathname}.evalref.language`;

/** "hi", "en", or nothing if they have never chosen. Where storage is blocked, nothing is remembered. */
export function chosenLanguage() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Opening a Hindi page with no choice stored counts as choosing Hindi. */
export const prefersHindi = () => (chosenLanguage() ?? document.documentElement.lang) === "hi";

/** @param {string} language */
export function chooseLanguage(language) {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The switch is a plain link, so it still works.
  }
}
