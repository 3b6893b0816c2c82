// Reads a number as a pupil types it.
import { add, divide, ratio, read } from "./exact.js";
import { GROUPED } from "./marking.js";

const LONGEST = 60;
const DECIMAL = String.raw`(?:(?:${GROUPED}|\d+)(?:\.\d*)?|\.\d+)`;
const NUMBER = new RegExp(String.raw`^([-+]?) ?(?:(\d+) (?=\d+/\d+$))?(${DECIMAL})(?:/(${DECIMAL}))?$`);
const THOUSANDS = new RegExp(`^[-+]?${GROUPED}$`);
const digits = (text) => read(text.replaceAll(",", ""));

const tidy = (text) =>
  text
    .replace(/[¼-¾⅐-⅞]/, " $&") // Or 33⅓ would become 331/3.
    .normalize("NFKC")
    .replace(/[०-९]/g, (digit) => "०१२३४५६७८९".indexOf(digit))
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replace(/ ?[/÷⁄] ?/g, "/")
    .replace(/^ ?[=≈~]? ?| $/g, "");

/** The end of a line of working: 0.85 from "85/100 = 0.85 (85%)". */
export const finalAnswer = (text) => text.split(/[=≈]/).at(-1).replace(/(\d) *\([\d.]+ ?%\) *$/, "$1");

export const saysUndefined = (text) => /^(undefined|not defined|0\/0)\.?$/.test(tidy(text));

/**
 * {value, places, percent}, or null when the text is not one number.
 * `places` counts the value's decimal places, so 92% has two. A fraction has null: it claims to be exact.
 */
export function readNumber(text) {
  if (text.length > LONGEST) return null;
  const [, written, percent] = tidy(text).match(/^(.*?) ?(%|per ?cent)?$/);
  // 1,000 is a thousand, but 0,8 and 92,308% have a decimal comma.
  const isDecimalComma = /^[-+]?\d*,\d+$/.test(written) && (percent || !THOUSANDS.test(written));
  const parts = (isDecimalComma ? written.replace(",", ".") : written).match(NUMBER);
  if (!parts) return null;
  const [, sign, whole = 0, top, bottom] = parts;
  const size = divide(digits(top), digits(bottom ?? "1"));
  if (!size) return null;
  return {
    value: divide(add(ratio(whole), size), ratio((sign === "-" ? -1 : 1) * (percent ? 100 : 1))),
    places: bottom ? null : (top.split(".")[1] ?? "").length + (percent ? 2 : 0),
    percent: Boolean(percent),
  };
}

/** Like readNumber, for a count. 1,00 is a slip for 100 or 1,000, and must not pass for 1. */
export const readCount = (text) => (text.includes(",") && !THOUSANDS.test(tidy(text)) ? null : readNumber(text));
