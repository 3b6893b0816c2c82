// Find the glossary's terms and command words in a piece of text.
import { ENTRIES } from "./entries.js";

/** @param {string} words */
const keyOf = (words) => words.toLowerCase().replace(/[\s-]+/g, " ");
const BY_FORM = new Map(ENTRIES.flatMap((entry) => entry.forms.map((form) => [keyOf(form), entry])));
// These only look like terms.
const OTHERS = ["class x", "class 10", "model answer", "in class", "your class"];
// The longest first, so that "error rate" is never taken for "error", even while its meaning is withheld.
const FORMS = [...BY_FORM.keys(), ...OTHERS]
  .sort((a, b) => b.length - a.length)
  .map((form) => form.replace(/[^\w ]/g, "\\$&").replaceAll(" ", "[\\s-]+"));
const WORDS = new RegExp(`\\b(${FORMS.join("|")})(e?s)?\\b`, "gi");

/** "Name the metric" and "…, and name the metric", but not "its name" or "Name: ____".
 * @type {(before: string, word: string, after: string) => boolean} */
function startsInstruction(before, word, after) {
  if (/^[A-Z]/.test(word)) return !/[a-z]{2},?\s+$/.test(before) && /^(\s+[^\s_]|\.)/.test(after);
  const hasObject = /^(\s+(the|an?|its?|one|two|your|each|both|them|why|how|what|which|between)\b)/.test(after);
  return /(,|\b(and|then|also|now|briefly))\s+$/i.test(before) && (hasObject || word.includes(" "));
}

/** @param {string} text */
export function* spot(text) {
  for (const { 0: word, 1: form, 2: plural, index: start } of text.matchAll(WORDS)) {
    const [entry, end] = [BY_FORM.get(keyOf(form)), start + word.length];
    if (!entry?.hasMeaning) continue;
    if (!entry.isCommand || (!plural && startsInstruction(text.slice(0, start), word, text.slice(end))))
      yield { entry, start, end };
  }
}
