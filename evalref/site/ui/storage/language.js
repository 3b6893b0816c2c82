// The language that the reader chose for the lessons. Only ui/language/switch.js sets it.
import { ROOT } from "../root.js";
import { guarded } from "./storage.js";

const KEY = `${ROOT.pathname}.evalref.language`;

/** "hi", "en", or nothing if they have never chosen. Where storage is blocked, nothing is remembered. */
export const chosenLanguage = () => guarded(() => localStorage.getItem(KEY));

/** Opening a Hindi page with no choice stored counts as choosing Hindi. */
export const prefersHindi = () => (chosenLanguage() ?? document.documentElement.lang) === "hi";

/** By choice, or on this page. */
export const readsHindi = () => prefersHindi() || document.documentElement.lang === "hi";

/** @param {string} language */
export const chooseLanguage = (language) => guarded(() => localStorage.setItem(KEY, language));
