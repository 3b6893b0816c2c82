// Reads rows of actual and predicted labels, as typed or pasted. A test holds the counts to `from_labels`.
import { SYNONYMS } from "../formulas.js";

/** @typedef {{classes: string[], counts: bigint[][], pairs: string[][], hasHeadings: boolean}} Rows */

export const LONGEST_NAME = 30;
const [MOST_ROWS, MOST_CLASSES, MOST_CHARACTERS] = [2000, 4, 500_000];
const HEADINGS = [
  /^(y.)?(actual|real(ity)?\b|truth|true.(label|class|value)|expected)|^y.true/i,
  /^(y.|model.|ai.)?pred(ict|\b)/i,
];
const [BASE, LONGEST_LINES] = [36, 400];
const ONE_OF_EACH = "Keep only one Actual list and one Predicted list.";
const MISSING = /^([-−–—_.?]*|n[/.]?a\.?|nan|null|tb[dac]|#.*)$/i;
const TOTAL = /^(grand |sub.?)?totals?:?$|^कुल$/;

/** What is wrong with the rows, in words for the pupil. They may quote the pupil's own text. */
export class BadRows extends Error {}

/** @param {string} cell */
const tidy = (cell) =>
  cell
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2");

/** What every spelling of one label shares. @param {string} label */
export function keyOf(label) {
  const text = label.toLowerCase().replace(/\.$/, "");
  if (text === "true" || text === "false") return `${Number(text === "true")}`;
  return /^[-+]?\d*\.?\d+$/.test(text) ? `${Number(text)}` : text;
}

/** @param {string} cell */
const isHeading = (cell) => HEADINGS.some((heading) => heading.test(cell));
/** @param {string} text */
const split = (text) => text.trim().split(/[,;|]/.test(text) ? /[,;|]/ : /:?\s+/);

/** A spreadsheet's cell may hold commas, and a label may hold spaces, so tabs come first and spaces last.
 * @param {string} line */
function cellsOf(line) {
  if (line.includes("\t")) return line.split("\t");
  const start = line.match(/^([^,;|]*?)[:=]/);
  if (start && isHeading(start[1].trim())) return [start[1], ...split(line.slice(start[0].length))];
  return split(line);
}

/** @param {string[]} cells */
const areHeadings = (cells) => HEADINGS.every((heading) => cells.some((cell) => heading.test(cell)));

/** Each line's cells, with its place. Two lists that run across the page are turned into columns.
 * @param {string} text */
function linesOf(text) {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, i) => ({ place: `Line ${i + 1}`, cells: cellsOf(line).map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  if (!areHeadings(lines.map(({ cells }) => cells[0])) || areHeadings(lines[0].cells)) return lines;
  const lists = lines.map(({ cells }) => cells).filter(([first]) => isHeading(first));
  if (lists.length > 2) throw new BadRows(ONE_OF_EACH);
  const longer = lists[Number(lists[1].length > lists[0].length)];
  return longer
    .map((_, i) => ({ place: `Item ${i}`, cells: lists.map((list) => list[i] ?? "") }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** @type {(text: string, predictedFirst: boolean) => Pick<Rows, "pairs" | "hasHeadings">} */
function pairsOf(text, predictedFirst) {
  const lines = text.length > MOST_CHARACTERS ? null : linesOf(text);
  const top = lines?.[0]?.cells ?? [];
  const named = HEADINGS.map((heading) => top.flatMap((cell, i) => (heading.test(cell) ? [i] : [])));
  const hasHeadings = areHeadings(top);
  const body = lines?.slice(Number(hasHeadings));
  if (!body || body.length > MOST_ROWS) throw new BadRows(`That is too much. The most is ${MOST_ROWS} short rows.`);
  if (!body.length) throw new BadRows("Type or paste at least one row.");
  if (hasHeadings && named.flat().length > 2) throw new BadRows(ONE_OF_EACH);
  const isNumbered = body.every(({ cells }, i) => cells.length > 2 && parseInt(cells[0]) === i + 1);
  const columns = hasHeadings ? named.flat() : (predictedFirst ? [1, 0] : [0, 1]).map((i) => i + Number(isNumbered));
  const width = hasHeadings ? top.length : 2 + Number(isNumbered);
  const pairs = body.map(({ place, cells }) => {
    const pair = columns.map((i) => cells[i] ?? "");
    if (cells.slice(width).some(Boolean))
      throw new BadRows(
        `${place} has too many labels. Put a comma between two, or head the columns Actual and Predicted.`,
      );
    if (pair.some((label) => MISSING.test(label)))
      throw new BadRows(`${place} needs both labels: actual and predicted.`);
    if (pair.some((label) => label.length > LONGEST_NAME))
      throw new BadRows(`${place} has a label of more than ${LONGEST_NAME} letters.`);
    if (pair.some((label) => /^-?\d*\.\d*[1-9]|%$/.test(label)))
      throw new BadRows(`${place} has an amount, not a class. For amounts, use "Predicted numbers".`);
    return pair;
  });
  return { pairs, hasHeadings };
}

/** Below two classes, a row of Total or of figures is no third one.
 * @param {string[][]} keyed */
function endsInTotals(keyed) {
  const [last, classes] = [keyed[keyed.length - 1], [...new Set(keyed.slice(0, -1).flat())]];
  const isBits = classes.every((key) => key === "0" || key === "1");
  const least = isBits ? 3 : classes.every((key) => isNaN(Number(key))) ? 0 : Infinity;
  const isFigure = (/** @type {string} */ key) => Number(key) >= least;
  return classes.length === 2 && last.some((key) => !classes.includes(key) && (TOTAL.test(key) || isFigure(key)));
}

/** Classes come sorted, each as it was first spelt, and `counts` has the actual ones as rows.
 * @type {(text: string, predictedFirst?: boolean) => Rows} */
export function readRows(text, predictedFirst = false) {
  const { pairs, hasHeadings } = pairsOf(text, predictedFirst);
  const keyed = pairs.map((pair) => pair.map(keyOf));
  const spelt = new Map(
    pairs
      .flat()
      .reverse()
      .map((label) => [keyOf(label), label]),
  );
  const keys = [...spelt.keys()].sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
  /** @param {string[]} some */
  const quoted = (some) => some.map((key) => `"${spelt.get(key)}"`).join(", ");
  const [first, below] = [keyed[0], keyed.slice(1).flat()];
  if (!hasHeadings && keys.length > 2 && first[0] !== first[1] && !first.some((key) => below.includes(key)))
    throw new BadRows(`Are ${quoted(first)} headings? Make the top line "Actual, Predicted", in your columns' order.`);
  if (endsInTotals(keyed))
    throw new BadRows("The last row looks like a total. Delete it, or if it is a case, move it up.");
  const twins = SYNONYMS.map((group) => keys.filter((key) => group.includes(key))).find(({ length }) => length > 1);
  if (twins) throw new BadRows(`${quoted(twins)} may mean the same. Write each class in one way.`);
  if (keys.length > MOST_CLASSES)
    throw new BadRows(`The most is ${MOST_CLASSES} classes, but there are ${quoted(keys.slice(0, MOST_CLASSES + 1))}…`);
  const guessed = new Set(keyed.map((pair) => pair[1]));
  if (keys.length > 2 && !keyed.some(([real]) => guessed.has(real)))
    throw new BadRows("The two columns have no label in common. Write each class in one way.");
  /** @type {(real: string, guess: string) => bigint} */
  const count = (real, guess) => BigInt(keyed.filter((pair) => pair[0] === real && pair[1] === guess).length);
  const counts = keys.map((real) => keys.map((guess) => count(real, guess)));
  /** @param {string[]} some */
  const names = (some) => some.map((key) => `${spelt.get(key)}`);
  return { classes: names(keys), counts, pairs: keyed.map(names), hasHeadings };
}

/** The class that plainly means yes, if one does. @param {string[]} classes */
export const plainPositive = (classes) =>
  classes.find((name) =>
    SYNONYMS.some((group) => group.includes(keyOf(name)) && /\b(yes|positive)\b/.test(`${group}`)),
  );

/** The text for a link: each different line once, and a letter or digit for every line. Null if that is too long.
 * @type {(text: string, longest?: number) => {lines: string[], order: string} | null} */
export function packed(text, longest = LONGEST_LINES) {
  const all = text.split("\n");
  const lines = [...new Set(all)];
  if (all.length > MOST_ROWS + 1 || lines.length > BASE || lines.join("").length > longest) return null;
  return { lines, order: all.map((line) => lines.indexOf(line).toString(BASE)).join("") };
}

/** @type {(lines: string[], order: string) => string} */
export const unpacked = (lines, order) => [...order].map((place) => lines[parseInt(place, BASE)] ?? "").join("\n");
