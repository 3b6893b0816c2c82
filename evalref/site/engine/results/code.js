// A result code: one pupil's marks for one paper, in letters and digits. docs/contributing/results.md gives the format.
import { numbersOf } from "../marking/alternatives.js";
import { idsOf } from "../paper.js";

/**
 * @typedef {object} Outcome Of one part.
 * @property {"blank" | "typed" | "self" | "option"} kind The pupil marks a written answer, so it is "self".
 * @property {number} marks
 * @property {number} earned
 * @property {number} [option] The position of the one chosen.
 * @property {string} [words] The hash of a wrong option's words.
 * @property {string[]} mistakes The hash of each one's name.
 */
/** @typedef {{counts: boolean, parts: Outcome[]}} Answer To one question. It has no parts if it was not chosen, or had gone. */
/**
 * @typedef {object} Result
 * @property {string} paper The paper's code.
 * @property {number} roll
 * @property {number} sitting Of this paper on the pupil's device, from 1.
 * @property {number} handed In Unix milliseconds.
 * @property {number} marked How long after that the pupil last changed their own marking.
 * @property {Answer[]} answers One for each question, in order.
 */
/** @typedef {{fault: "cut" | "damaged" | "newer", roll?: number}} Fault It has a roll only if the code's head is sound. */

export const PREFIX = "EVRC";
export const MOST_ROLL = 999;
export const [WORDS_HASH, MISTAKE_HASH] = [2, 3];
const VERSION = "1";
const KINDS = /** @type {const} */ (["blank", "typed", "self", "option"]);
// Every version has the same head and the same last check, so a newer code is never taken for a damaged one.
const [LENGTH, ROLL] = [3, 2];
const HEAD_CHECK = { size: 3, prime: 44_851 };
const LAST_CHECK = { size: 9, prime: 91_738_264_550_227 };
const HEAD = PREFIX.length + VERSION.length + LENGTH + ROLL + HEAD_CHECK.size;
// Half of the characters end a number, and the other half say that more follows.
const BASE = 18;

/** @type {(number: number, size: number) => string} */
const fixed = (number, size) => number.toString(36).padStart(size, "0");

/** The remainder by a prime, as in a bank account's number. @type {(text: string, check: typeof HEAD_CHECK) => string} */
function withCheck(text, { size, prime }) {
  let remainder = 0;
  for (const digit of text + "0".repeat(size)) remainder = (remainder * 36 + parseInt(digit, 36)) % prime;
  return (text + fixed(remainder, size)).toUpperCase();
}
/** @type {(text: string, check: typeof HEAD_CHECK) => boolean} */
const passes = (text, check) => withCheck(text.slice(0, -check.size), check) === text.toUpperCase();

/** @param {number} number */
const whole = (number) =>
  [...number.toString(BASE)]
    .map((digit, i, { length }) => (i < length - 1 ? (parseInt(digit, BASE) + BASE).toString(36) : digit))
    .join("");

/** @param {Outcome} outcome */
const partText = ({ kind, marks, earned, option, words = "", mistakes }) =>
  whole(KINDS.indexOf(kind) + KINDS.length * mistakes.length) +
  whole(2 * marks) +
  (kind === "blank" ? "" : whole(2 * earned)) +
  (option === undefined ? "" : whole(option) + words) +
  mistakes.join("");

/** @param {Result} result */
export function writeCode({ paper, roll, sitting, handed, marked, answers }) {
  const body = [
    ...[sitting, handed, marked, paper.length].map(whole),
    paper,
    ...answers.map(({ counts, parts }) => whole(2 * parts.length + Number(counts)) + parts.map(partText).join("")),
  ].join("");
  const length = HEAD + body.length + LAST_CHECK.size;
  const head = withCheck(PREFIX + VERSION + fixed(length, LENGTH) + fixed(roll, ROLL), HEAD_CHECK);
  return withCheck(head + body, LAST_CHECK);
}

/** Nothing, unless the body is exactly one result. @param {string} body */
function readBody(body) {
  let at = 0;
  /** @param {number} size */
  const take = (size) => body.slice(at, (at += size));
  /** NaN past the end. */
  function number() {
    let [value, digit] = [0, BASE];
    while (digit >= BASE) value = value * BASE + ((digit = parseInt(take(1), 36)) % BASE);
    return value;
  }
  /** @type {<T>(length: number, read: () => T) => T[]} */
  const several = (length, read) => Array.from({ length: Math.min(length, body.length + 1 - at) }, read);
  /** @returns {Outcome} */
  function part() {
    const [first, marks] = [number(), number() / 2];
    const kind = KINDS[first % KINDS.length];
    const earned = kind === "blank" ? 0 : number() / 2;
    const chosen = kind === "option" && { option: number(), ...(earned < marks && { words: take(WORDS_HASH) }) };
    const mistakes = several(Math.floor(first / KINDS.length), () => take(MISTAKE_HASH));
    return { kind, marks, earned, ...chosen, mistakes };
  }
  const [sitting, handed, marked, paper] = [number(), number(), number(), take(number())];
  const answers = several(numbersOf(idsOf(paper, new Map()) ?? []).size, () => {
    const first = number();
    return { counts: first % 2 === 1, parts: several(Math.floor(first / 2), part) };
  });
  const isPossible = answers.every(({ parts }) => parts.every(({ earned, marks }) => earned <= marks));
  return at === body.length && answers.length && isPossible ? { paper, sitting, handed, marked, answers } : undefined;
}

/**
 * Read the code that `text` begins with, in either case. `code` is its one spelling.
 * @param {string} text
 * @returns {(Result & {code: string}) | Fault}
 */
export function readCode(text) {
  const run = /^[0-9a-z]*/i.exec(text)?.[0] ?? "";
  if (run.length < HEAD) return { fault: "cut" };
  if (!passes(run.slice(0, HEAD), HEAD_CHECK)) return { fault: "damaged" };
  const from = PREFIX.length + VERSION.length;
  const length = parseInt(run.slice(from, from + LENGTH), 36);
  const roll = parseInt(run.slice(from + LENGTH, from + LENGTH + ROLL), 36);
  if (run.length < length) return { fault: "cut", roll };
  const code = run.slice(0, length).toUpperCase();
  if (!passes(code, LAST_CHECK)) return { fault: "damaged", roll };
  if (!code.startsWith(PREFIX + VERSION)) return { fault: "newer", roll };
  const body = readBody(code.slice(HEAD, -LAST_CHECK.size).toLowerCase());
  return body ? { ...body, roll, code } : { fault: "damaged", roll };
}
