// The code on a printed sheet, which leads back to its key. It is one big number, made of small ones.
// Paper outlives a release, so nothing here may change: docs/contributing/printing.md gives the format.
import { MOST_QUESTIONS } from "../facts.js";
import { SIGNS } from "../marking/alternatives.js";
import { GONE, hashOf } from "../paper.js";

/** @import {Catalogue} from "../catalogue.js" */
/**
 * Set A or B of a paper, or one sheet of a set of worksheets. `ids` then has only the questions added from the lessons.
 * @typedef {{ids: string[]} & ({letter: "A" | "B"} | {sheet: number, choices: import("./plan.js").Choices})} Printed
 */
/** @typedef {[value: number, size: number]} Field */

// Crockford's base 32, which has no I, L, O or U.
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
// A prime, so that the check catches any one wrong character, and any two that are swapped.
const PRIME = 32749n;
const LEVELS = ["1", "2", "3", "mixed"];
const SIZE = {
  sort: 3,
  level: 4,
  length: 20,
  sheet: 40,
  set: 2_000_000,
  tag: 4,
  sign: 80,
  kind: 32,
  number: 64,
  hash: 2 ** 19,
};
const [END, SIGN, GENERATED, HASHED] = [0, 1, 2, 3];
const LONGEST = 5 * MOST_QUESTIONS;

/** @param {string} id */
const shortHash = (id) => parseInt(hashOf(id), 36) % SIZE.hash;
/** @param {bigint} body */
const checkOf = (body) => (body * 32768n + 1n) % PRIME;

/** @type {(id: string, kinds: string[]) => Field[]} */
function fieldsOf(id, kinds) {
  const [name, level, number] = id.split("-");
  const [sign, kind] = [SIGNS.indexOf(id), kinds.indexOf(name)];
  if (sign >= 0 && sign < SIZE.sign)
    return [
      [SIGN, SIZE.tag],
      [sign, SIZE.sign],
    ];
  if (kind >= 0 && kind < SIZE.kind && +level <= 3 && +number <= SIZE.number)
    return [
      [GENERATED, SIZE.tag],
      [kind, SIZE.kind],
      [+level - 1, 3],
      [+number - 1, SIZE.number],
    ];
  return [
    [HASHED, SIZE.tag],
    [shortHash(id), SIZE.hash],
  ];
}

/** @type {(printed: Printed) => Field[]} */
function headOf(printed) {
  if ("letter" in printed) return [["AB".indexOf(printed.letter), SIZE.sort]];
  const { level, length, sheets, set } = printed.choices;
  return [
    [2, SIZE.sort],
    [printed.sheet - 1, SIZE.sheet],
    [sheets - 1, SIZE.sheet],
    [LEVELS.indexOf(level), SIZE.level],
    [length - 1, SIZE.length],
    [set, SIZE.set],
  ];
}

/** In groups of four. @type {(printed: Printed, catalogue: Catalogue) => string} */
export function keyCodeOf(printed, catalogue) {
  const kinds = Object.keys(catalogue.kinds);
  const topics = "choices" in printed ? printed.choices.topics : [];
  const body = [
    ...headOf(printed),
    ...printed.ids.flatMap((id) => fieldsOf(id, kinds)),
    [END, SIZE.tag],
    ...kinds.map((kind) => [Number(topics.includes(kind)), 2]),
  ].reduceRight((rest, [value, size]) => rest * BigInt(size) + BigInt(value), 0n);
  return (body * 32768n + checkOf(body))
    .toString(32)
    .replace(/./g, (digit) => DIGITS[parseInt(digit, 32)])
    .replace(/.{4}(?=.)/g, "$&-");
}

/** The code's number, from any case, spacing or look-alike letters, with or without the words before it. @param {string} typed */
function bodyOf(typed) {
  const text = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/^.*KEY\s+CODE/s, "");
  const digits = [
    ...text
      .replace(/[^\p{L}\p{N}]/gu, "")
      .replace(/O/g, "0")
      .replace(/[IL]/g, "1"),
  ].map((digit) => DIGITS.indexOf(digit));
  if (digits.length > LONGEST || digits.includes(-1)) return undefined;
  const whole = digits.reduce((number, digit) => number * 32n + BigInt(digit), 0n);
  const body = whole / 32768n;
  return body && whole % 32768n === checkOf(body) ? body : undefined;
}

/**
 * Nothing, if the code is cut or mistyped. A question that has gone keeps its place.
 * @type {(typed: string, catalogue: Catalogue) => Printed | undefined}
 */
export function readKeyCode(typed, catalogue) {
  const body = bodyOf(typed);
  if (!body) return undefined;
  let rest = body;
  /** @param {number} size */
  function take(size) {
    const value = Number(rest % BigInt(size));
    rest /= BigInt(size);
    return value;
  }
  const kinds = Object.keys(catalogue.kinds);
  const hashed = [...SIGNS, ...catalogue.listings.keys()].filter((id) => fieldsOf(id, kinds)[0][0] === HASHED);
  /** @param {number} tag */
  function takeId(tag) {
    if (tag === SIGN) return SIGNS[take(SIZE.sign)] ?? GONE;
    if (tag === GENERATED) return `${kinds[take(SIZE.kind)]}-${take(3) + 1}-${take(SIZE.number) + 1}`;
    const hash = take(SIZE.hash);
    return hashed.find((id) => shortHash(id) === hash) ?? GONE + hash.toString(36).padStart(6, "0");
  }
  function takeIds() {
    const ids = [];
    for (let tag; (tag = take(SIZE.tag)) !== END;) ids.push(takeId(tag));
    return ids;
  }
  function takeSheet() {
    const [sheet, sheets, level] = [take(SIZE.sheet) + 1, take(SIZE.sheet) + 1, LEVELS[take(SIZE.level)]];
    const [length, set, ids] = [take(SIZE.length) + 1, take(SIZE.set), takeIds()];
    return { ids, sheet, choices: { topics: kinds.filter(() => take(2)), level, length, sheets, set } };
  }
  const letter = /** @type {const} */ (["A", "B"]).at(take(SIZE.sort));
  const printed = letter ? { letter, ids: takeIds() } : takeSheet();
  // A later release's code may name a kind that this one lacks.
  return bodyOf(keyCodeOf(printed, catalogue)) === body ? printed : undefined;
}
