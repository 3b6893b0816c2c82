// The grid as a file for a spreadsheet.

/** @typedef {import("./tally.js").Cell} Cell */

// Without this mark, Excel does not read the file as UTF-8.
const BOM = "\ufeff";

/** Words, so that a sum leaves it out: Excel would take "(1)" for minus one. @param {Cell} cell */
const marksText = ({ state, earned }) =>
  state === "spare" ? `not counted (${earned})` : state === "unchosen" ? "" : earned;

/** @param {string | number} value */
const field = (value) => (typeof value === "number" ? value : `"${value.replaceAll('"', '""')}"`);

/**
 * Every text begins with a word of ours. So none can be a formula, and Excel cannot take a class "10 A" for ten o'clock.
 * @param {import("./tally.js").Tally} tally
 * @param {{paper: string, topicOf: (lesson: string) => string, noteOf: (roll: number) => string}} words
 */
export function csvOf({ columns, topics, rows }, { paper, topicOf, noteOf }) {
  /** @type {(cells: Cell[], test: (cell: Cell) => unknown) => string} */
  const those = (cells, test) => columns.flatMap(({ number }, i) => (test(cells[i]) ? `Q${number}` : [])).join(" ");
  const head = [
    ...["Roll", "Total", "Out of"],
    ...columns.map(({ number }) => `Q${number}`),
    ...topics.flatMap(({ lesson }) => [`Marks: ${topicOf(lesson)}`, `Out of: ${topicOf(lesson)}`]),
    ...["Self-marked", "Left blank", "Check", "Paper"],
  ];
  const lines = rows.map(({ roll, total, cells, topics }) => [
    ...[roll, total.earned, total.marks],
    ...cells.map(marksText),
    ...topics.flatMap(({ earned, marks }) => [earned, marks]),
    those(cells, ({ self }) => self),
    those(cells, ({ state }) => state === "blank"),
    noteOf(roll),
    `Paper ${paper}`,
  ]);
  return BOM + [head, ...lines].map((line) => `${line.map(field).join(",")}\r\n`).join("");
}
