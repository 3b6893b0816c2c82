// What a result keeps of a pupil's work: the marks, the option and the named mistakes. Never their words.
import { partsOf } from "../marking/drawing.js";
import { hash } from "../paper.js";
import { isWritten, totalOf } from "../question.js";
import { MISTAKE_HASH, MOST_ROLL, WORDS_HASH } from "./code.js";

/** @typedef {import("./code.js").Answer} Answer */
/** @typedef {import("./code.js").Outcome} Outcome */

// Where the digits start in the scripts of India's languages, Urdu's among them, and in full width.
const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xff10];

/** A roll number as it is typed: "07", " 7 " and "७" are all 7. Nothing, if it is not one. @param {string} text */
export function rollOf(text) {
  const digits = [...text.replace(/\p{Cf}/gu, "").trim()].map((letter) =>
    ZEROS.map((zero) => letter.charCodeAt(0) - zero).find((digit) => digit >= 0 && digit <= 9),
  );
  const roll = digits.reduce((/** @type {number} */ number, digit = NaN) => 10 * number + digit, 0);
  return roll >= 1 && roll <= MOST_ROLL ? roll : undefined;
}

/** @param {string} name */
export const mistakeHash = (name) => hash(name, MISTAKE_HASH);
/** Markup is left out, as it can change while the words stay. @param {import("../question.js").Option} option */
export const wordsHash = ({ text }) => hash(text.replace(/<[^>]*>/g, ""), WORDS_HASH);

/** @param {Answer} answer */
export const isTried = ({ parts }) => parts.some(({ kind }) => kind !== "blank");
/** @param {Answer[]} answers */
export const scoreOf = (answers) => totalOf(answers.flatMap(({ counts, parts }) => (counts ? parts : [])));

/** @type {(part: import("../question.js").Part, answer: import("../question.js").Answer, marked: import("../question.js").Marked) => Outcome} */
function outcomeOf(part, { texts, ticks }, { marks, earned, results }) {
  const plain = { marks, earned, mistakes: [] };
  if (part.options.length) {
    const option = parseInt(texts[0]);
    if (!part.options[option]) return { ...plain, kind: "blank" };
    return { ...plain, kind: "option", option, ...(earned < marks && { words: wordsHash(part.options[option]) }) };
  }
  if (!ticks && !texts.some((text) => text.trim())) return { ...plain, kind: "blank" };
  const names = results.flatMap(({ mistake, carried }) => (mistake && !carried ? mistake : []));
  return { marks, earned, kind: isWritten(part) ? "self" : "typed", mistakes: [...new Set(names)].map(mistakeHash) };
}

/**
 * @param {import("../question.js").Question} question
 * @param {import("../question.js").Answer[]} given
 * @param {import("../question.js").Marked[]} marked
 * @param {boolean} counts
 * @returns {Answer}
 */
export function answerOf(question, given, marked, counts) {
  const parts = partsOf(question, given[0].texts).map((part, i) => outcomeOf(part, given[i], marked[i]));
  return { counts, parts: counts || isTried({ counts, parts }) ? parts : [] };
}
