// Exact fractions in BigInt, and how they are written down. A test holds this to evalref/maths/rounding.py.
import { PLACES } from "./formulas.js";

/** @typedef {{n: bigint, d: bigint}} Fraction In lowest terms, with its sign on top. */
/** @typedef {(a: Fraction, b: Fraction) => Fraction} Operation */
/** @typedef {(value: Fraction, places: number) => Fraction} Shorten */

/** @param {bigint} n */
export const abs = (n) => (n < 0n ? -n : n);
/** @type {(a: bigint, b: bigint) => bigint} */
export const gcd = (a, b) => (b ? gcd(b, a % b) : a);
/** @param {number} places */
const ten = (places) => 10n ** BigInt(places);

/** @type {(top: bigint | number | string, bottom?: bigint | number | string) => Fraction} */
export function ratio(top, bottom = 1n) {
  const [n, d] = [BigInt(top), BigInt(bottom)];
  const common = (d < 0n ? -1n : 1n) * gcd(abs(n), abs(d));
  return { n: n / common, d: d / common };
}

/** @type {Operation} */
export const add = (a, b) => ratio(a.n * b.d + b.n * a.d, a.d * b.d);
/** @type {Operation} */
export const subtract = (a, b) => ratio(a.n * b.d - b.n * a.d, a.d * b.d);
/** @type {Operation} */
export const multiply = (a, b) => ratio(a.n * b.n, a.d * b.d);
/** @type {(a: Fraction, b: Fraction) => Fraction | null} */
export const divide = (a, b) => (b.n ? ratio(a.n * b.d, a.d * b.n) : null);
/** @param {Fraction} a */
export const magnitude = (a) => ({ n: abs(a.n), d: a.d });
/** @type {(a: Fraction, b: Fraction) => number} */
export const compare = (a, b) => Math.sign(Number(a.n * b.d - b.n * a.d));
/** @type {(a: Fraction | null, b: Fraction | null) => boolean} */
export const equal = (a, b) => (a && b ? compare(a, b) === 0 : a === b);

/** Read a number as Python writes it: "60", "-0.8", "12/13" or "100%".
 * @type {(text: string) => Fraction} */
export function read(text) {
  if (text.endsWith("%")) return multiply(read(text.slice(0, -1)), ratio(1, 100));
  const [top, bottom] = text.split("/");
  const [whole, part = ""] = top.split(".");
  return ratio(whole + part, bottom ?? ten(part.length));
}

/** @type {Shorten} */
export function rounded({ n, d }, places) {
  const size = (2n * abs(n) * ten(places) + d) / (2n * d);
  return ratio(n < 0n ? -size : size, ten(places));
}

/** @type {Shorten} */
export const cut = ({ n, d }, places) => ratio((n * ten(places)) / d, ten(places));

/** @type {(value: Fraction, places: number) => string} */
export function fixed(value, places) {
  const { n, d } = rounded(value, places);
  const digits = String((abs(n) * ten(places)) / d).padStart(places + 1, "0");
  return (n < 0n ? "−" : "") + (places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits);
}

/** @type {(value: Fraction, places: number) => boolean} */
export const endsWithin = (value, places) => ten(places) % value.d === 0n;

/** The fewest decimal places that write it exactly, or null if it never ends. @param {Fraction} value */
export function placesIn(value) {
  if (!endsWithin(value, value.d.toString(2).length)) return null;
  let places = 0;
  while (!endsWithin(value, places)) places++;
  return places;
}

/** @param {Fraction} value */
export function decimal(value) {
  const places = placesIn(value);
  return places === null ? null : fixed(value, places);
}

/** @param {Fraction} value */
export const fraction = ({ n, d }) => (d === 1n ? `${n}` : `${n}/${d}`).replace("-", "−");
/** @param {Fraction} value */
export const exact = (value) => decimal(value) ?? fraction(value);
/** @param {Fraction} value */
export const isTidy = (value) => (decimal(value)?.length ?? Infinity) <= Math.max(PLACES + 2, fraction(value).length);
/** @param {Fraction} value */
export const brief = (value, places = PLACES) => (endsWithin(value, places) ? exact(value) : fixed(value, places));
/** @param {Fraction} value */
export const sign = (value) => (endsWithin(value, PLACES) ? "=" : "≈");
/** @param {Fraction} value */
export const percent = (value) => `${brief(multiply(value, ratio(100)), PLACES - 2)}%`;
