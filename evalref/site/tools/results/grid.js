// Every pupil's marks, by question and by topic.
import { percentOf } from "../../engine/results/tally.js";
import { create, half, paragraph } from "../../ui/elements.js";
import { topicOf } from "./words.js";

/** @import {Cell, Score, Tally} from "../../engine/results/tally.js" */
/** @import {Child} from "../../ui/elements.js" */

const SIGNS = {
  s: "self-marked",
  "–": "blank",
  "·": "not chosen",
  "(1)": "tried, but not counted",
  "!": "roll to check",
};

/** @param {string} words */
const spoken = (words) => create("span", { className: "sr-only" }, words);
/** @param {Score} score */
const toneOf = ({ earned, marks }) => (!marks ? "" : earned === marks ? "right" : earned ? "close" : "wrong");

/** @type {(score: Score & {self: number}, data: Record<string, unknown>, ...shown: Child[]) => HTMLElement} */
const cell = ({ earned, marks, self }, data, ...shown) =>
  create(
    "td",
    {
      className: toneOf({ earned, marks }),
      "data-earned": earned,
      "data-marks": marks,
      "data-self": self > 0,
      ...data,
    },
    ...shown,
    self && create("sup", {}, "s", spoken("elf-marked")),
  );

/** @type {(score: Score & {self: number}, data: Record<string, unknown>) => HTMLElement} */
const fraction = (score, data) =>
  cell(score, data, ...(score.marks ? [half(score.earned), create("small", {}, `/${half(score.marks)}`)] : ["·"]));

/** @type {(marks: Cell, number: string) => HTMLElement} */
function questionCell(marks, number) {
  const shown = {
    counted: [half(marks.earned)],
    spare: [`(${half(marks.earned)})`, spoken(" not counted")],
    blank: ["–", spoken(" blank")],
    unchosen: ["·", spoken(" not chosen")],
  };
  return cell(marks, { "data-number": number, "data-state": marks.state }, ...shown[marks.state]);
}

/** @type {(...words: Child[]) => HTMLElement} */
const heading = (...words) => create("th", { scope: "col" }, ...words);

/** @type {(title: string, headings: HTMLElement[], rows: HTMLElement[], scores: Score[]) => HTMLElement[]} */
function table(title, headings, rows, scores) {
  const shares = scores.map(percentOf).map((percent) => create("td", {}, percent === undefined ? "·" : `${percent}%`));
  const grid = create(
    "table",
    { className: "marks" },
    create("thead", {}, create("tr", {}, heading("Roll"), ...headings)),
    create("tbody", {}, ...rows),
    create("tfoot", {}, create("tr", {}, create("th", { scope: "row" }, "Class"), ...shares)),
  );
  return [
    create("h3", {}, title),
    create("div", { className: "sheet framed", role: "region", "aria-label": title, tabIndex: 0 }, grid),
  ];
}

/** @type {(tally: Tally, flagged: number[]) => HTMLElement[]} */
export function grids({ columns, topics, rows, total }, flagged) {
  /** @param {number} roll */
  const rollCell = (roll) =>
    create(
      "th",
      { scope: "row" },
      `${roll}`,
      flagged.includes(roll) && create("sup", {}, "!", spoken(" check this roll")),
    );
  const byQuestion = rows.map(({ roll, total, cells }) =>
    create(
      "tr",
      { "data-pupil": roll, "data-flagged": flagged.includes(roll) },
      rollCell(roll),
      fraction(total, { "data-total": "" }),
      ...cells.map((marks, i) => questionCell(marks, columns[i].number)),
    ),
  );
  const byTopic = rows.map((row) =>
    create(
      "tr",
      { "data-topics-of": row.roll },
      rollCell(row.roll),
      ...row.topics.map((score, i) => fraction(score, { "data-topic": topics[i].lesson })),
    ),
  );
  const numbers = columns.map(({ number, marks, pupils, isChanged, question }) => {
    // What the pupils could earn, even if the question is now worth something else.
    const worth = isChanged ? marks / pupils : question?.marks;
    return heading(
      `Q${number}`,
      create("small", {}, worth && Number.isInteger(2 * worth) ? `/${half(worth)}` : "\u00a0"),
    );
  });
  const key = Object.entries(SIGNS).map(([sign, meaning]) => create("span", {}, create("b", {}, sign), ` ${meaning}`));
  return [
    paragraph("aside key", ...key),
    paragraph("aside no-print", "A large grid scrolls down and sideways."),
    ...table("By question", [heading("Total"), ...numbers], byQuestion, [total, ...columns]),
    ...table(
      "By topic",
      topics.map(({ lesson }) => heading(topicOf(lesson))),
      byTopic,
      topics,
    ),
  ];
}
