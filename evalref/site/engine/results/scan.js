// Finds the result codes in a chat. It knows nothing of a chat's own layout, and gives back none of its words.
import { PREFIX, readCode } from "./code.js";

/** @typedef {import("./code.js").Result & {code: string}} Sent */
/** @typedef {{results: Sent[], faults: import("./code.js").Fault[]}} Found */

export const MOST_CODES = 5000;
const START = new RegExp(`${PREFIX}\\d`, "gi");
// As many characters as a code's head can give for its length.
const LONGEST = 36 ** 3;
// What is left of a code that has lost its start. A link's long words follow a sign such as = or /.
const HEADLESS = /(?:^|[\s*_~`:\u200e\u200f])([0-9A-Z]{40,400})/g;

/**
 * Each sound code once, and each unreadable one once. Nothing, if the text has too many.
 * @param {string} text
 * @returns {Found | undefined}
 */
export function scan(text) {
  const [results, faults] = [new Map(), new Map()];
  /** The text before each code. */
  const rest = [];
  let end = 0;
  for (const { index } of text.matchAll(START)) {
    if (index < end) continue;
    if (rest.length === MOST_CODES) return undefined;
    const piece = text.slice(index, index + LONGEST);
    const read = readCode(piece);
    rest.push(text.slice(end, index));
    if ("code" in read) {
      results.set(read.code, read);
      end = index + read.code.length;
    } else {
      const remains = remainsOf(piece.slice(1));
      faults.set(remains.toUpperCase(), read);
      end = index + 1 + remains.length;
    }
  }
  for (const [, run] of [...rest, text.slice(end)].join("\n").matchAll(HEADLESS))
    if (/\d[A-Z]+\d+[A-Z]/.test(run)) faults.set(run, { fault: "damaged" });
  return { results: [...results.values()], faults: [...faults.values()] };
}

/** A broken code runs on over a wrapped line or a stray sign, but not into the next code. @param {string} text */
function remainsOf(text) {
  const [remains] = /^[0-9a-zA-Z]*(?:[^0-9a-zA-Z]{1,3}[0-9A-Z]{20,})*/.exec(text) ?? [""];
  return remains.split(START, 1)[0];
}
