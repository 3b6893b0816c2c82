// What the solver's parts share: reading a field, and writing a result.
import { compare, endsWithin, magnitude, ratio } from "../../engine/maths/exact.js";
import { readNumber } from "../../engine/marking/typed.js";
import { sentence } from "../../engine/maths/working.js";
import { find, findAll } from "../../ui/find.js";
import { morph } from "../../ui/morph.js";

/** @typedef {{value: import("../../engine/maths/exact.js").Fraction, shape: string, places?: number | null, percent?: boolean, decimalComma?: boolean}} Typed */
/** @typedef {(number: Typed) => string | false} Fault What is wrong with a number, by a field's own rule. */

const LARGEST = ratio(10n ** 12n);
const MOST_PLACES = 6;
const TOO_BIG = "Too big. Use 12 digits or fewer.";
let faults = 0;

/** @type {(part: Element, name: string) => HTMLInputElement[]} */
export const fieldsOf = (part, name) => findAll(part, `input[name="${name}"]`);

/** Writing the same words again would make a screen reader repeat them.
 * @type {(element: Element, words: string) => void} */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/** One button hides the working and the answers of every part. */
export const working = { hidden: false };
export const hideOrShow = () => (working.hidden = !working.hidden);
/** @param {boolean} isHidden */
export const buttonWords = (isHidden) => (isHidden ? "Show the working" : "Hide the working");
export const HIDDEN = sentence("The working is hidden. The button under the matrix shows it.");

/** @type {(part: Element, name: string, text: string) => void} */
export const showResult = (part, name, words) => say(find(part, `[data-result="${name}"]`), words);

/** @type {(part: Element, name: string, text: string) => void} */
export function showWorking(part, name, html) {
  const shown = find(part, `[data-working="${name}"]`);
  morph(shown, Object.assign(shown.cloneNode(), { innerHTML: html }));
}

/** Say beside the field what is wrong with it, or nothing.
 * @type {(input: Element, words: string | false) => void} */
export function showFault(input, words) {
  const fault = /** @type {Element} */ (input.nextElementSibling);
  fault.id ||= `fault-${++faults}`;
  input.setAttribute("aria-describedby", fault.id);
  input.setAttribute("aria-invalid", `${Boolean(words)}`);
  say(fault, words || "");
}

/** The field's value, or null with a message beside it.
 * @type {(input: HTMLInputElement, faultOf: Fault, read?: (text: string) => Typed | null) => Typed | null} */
export function readField(input, faultOf, read = readNumber) {
  const number = read(input.value);
  // 1,00 may be a slip for 100 or for 1,000, so it must not pass for 1.
  const fault = number && !number.decimalComma ? faultOf(number) : unreadable(input.value);
  showFault(input, fault);
  return fault ? null : number;
}

/** @param {string} text */
function unreadable(text) {
  if (!text.trim()) return "Type a number.";
  if (/^[\d,]{20,}$|^[\d.]+e\+?\d\d+$/i.test(text.trim())) return TOO_BIG;
  return text.includes(",") ? "Check the commas, or leave them out." : "Use digits only.";
}

/** @param {Typed["value"]} value */
const tooBig = (value) => compare(magnitude(value), LARGEST) > 0 && TOO_BIG;

/** @type {Fault} */
export function countFault({ value, percent }) {
  if (value.n < 0n) return "A count cannot be negative.";
  return percent || value.d !== 1n ? "Use a whole number." : tooBig(value);
}

/** @type {Fault} */
export function amountFault({ value, percent }) {
  if (percent) return "Use a plain number, like 72.5.";
  return !endsWithin(value, MOST_PLACES) ? `Use ${MOST_PLACES} decimal places or fewer.` : tooBig(value);
}
