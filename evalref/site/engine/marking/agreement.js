// Do the parts of a line of working say the same thing, if honest rounding is allowed?
import {
  add,
  compare,
  cut,
  equal,
  magnitude,
  multiply,
  placesIn,
  ratio,
  read,
  rounded,
  subtract,
} from "../maths/exact.js";
import { atoms, evaluate, replaced } from "../maths/expression.js";

/** @import {Fraction} from "../maths/exact.js" */
/** @import {Part} from "./typed.js" */

/** One decimal place is too few to tell scores apart. */
export const ENOUGH_PLACES = 2;
const [ZERO, ONE, HUNDREDTH] = ["0", "1", "0.01"].map(read);

/** @type {(values: Fraction[]) => Fraction[]} */
const sorted = (values) => values.sort(compare);
/** @param {string} number As a tree holds it: "0.92" or "92%". */
const placesOf = (number) => (number.match(/\.(\d+)/)?.[1].length ?? 0) + (number.endsWith("%") ? 2 : 0);

/** Rounding on the way may move a score by 0.01, or a larger number by 1%, and no more.
 * @type {(value: Fraction | null, other: Fraction | null) => boolean} */
export const isNear = (value, other) =>
  value !== null &&
  other !== null &&
  compare(magnitude(subtract(value, other)), multiply(sorted([ONE, magnitude(value)])[1], HUNDREDTH)) <= 0;

/** The part read as a percentage whose sign was left out.
 * @type {(part: Part) => Part} */
export const withSign = (part) => ({
  ...part,
  tree: ["×", part.tree, "1/100"],
  value: part.value && multiply(part.value, HUNDREDTH),
  places: part.places === null ? null : part.places + 2,
  percent: true,
});

/** The part without the zeros that pad its end: 0.9200 has only two places.
 * @type {(part: Part) => Part} */
export const unpadded = (part) => ({ ...part, places: part.value && (placesIn(part.value) ?? 0) });

/** Could the calculation come to `target`, if its decimals were rounded or cut short?
 * @type {(part: Part, target: Fraction | null) => boolean} */
export function reaches({ tree, value }, target) {
  if (!value || !target || !isNear(value, target)) return false;
  let [low, high] = [value, value];
  for (const number of new Set(atoms(tree).filter((atom) => /[.%]/.test(atom) && atom !== "100%"))) {
    const unit = ratio(1, 10n ** BigInt(placesOf(number)));
    const moves = [multiply(unit, read("-0.5")), unit].map((step) => {
      const moved = evaluate(
        replaced(tree, (atom) => (atom === number ? "moved" : atom)),
        { moved: add(read(number), step) },
      );
      return subtract(moved ?? value, value);
    });
    const [down, , up] = sorted([ZERO, ...moves]);
    [low, high] = [add(low, down), add(high, up)];
  }
  return compare(low, target) <= 0 && compare(target, high) < 0;
}

/** @type {(part: Part, value: Fraction) => boolean} */
function standsFor(part, value) {
  if (part.places === null) return reaches(part, value);
  const places = [part.places, Math.min(part.places, Math.max(unpadded(part).places ?? 0, ENOUGH_PLACES))];
  return places.some((p) => equal(part.value, rounded(value, p)) || equal(part.value, cut(value, p)));
}

/** @type {(a: Part, b: Part) => boolean} */
export const agree = (a, b) =>
  equal(a.value, b.value) || Boolean(a.value && b.value && (standsFor(a, b.value) || standsFor(b, a.value)));

/**
 * The parts that the one at `index` must agree with: those back to the last calculation.
 * Further back, rounding may have added up. Any nearer, and 60/70 = 0.9 = 0.92 would pass.
 * @type {(parts: Part[], index: number) => Part[]}
 */
export function leadingTo(parts, index) {
  const before = parts.slice(0, index);
  return before.slice(Math.max(0, before.map(({ places }) => places).lastIndexOf(null)));
}

/** The first two parts that disagree however they are read, or null when the line holds.
 * @type {(parts: Part[], readingsOf: (part: Part) => Part[]) => Part[] | null} */
export function firstClash(parts, readingsOf) {
  const pairs = parts.flatMap((part, i) =>
    leadingTo(parts, i)
      .reverse()
      .map((earlier) => [earlier, part]),
  );
  return pairs.find(([a, b]) => !readingsOf(a).some((one) => readingsOf(b).some((other) => agree(one, other)))) ?? null;
}
