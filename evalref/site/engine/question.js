// A question, as build/questions.py writes it, and how answers to it become marks.
import { FIELD_COUNT, markDrawing, partsOf } from "./marking/drawing.js";

/** @typedef {import("./marking/marker.js").Result} Result */
/** @typedef {{label: string, spec: import("./marking/rules.js").Spec, answer: string}} Box Its words are plain text. */
/** @typedef {{text: string, why: string, right: boolean}} Option Its words are HTML. */
/** @typedef {{text: string, marks: number, terms?: string[][]}} Point One line of the marking scheme, in HTML. */
/**
 * One thing to answer: in `boxes`, by one of `options`, or else in the pupil's own words. Prompt, hints and working are HTML.
 * With `classes`, the positive one first, the boxes are the cells of a matrix that the pupil draws.
 * @typedef {{prompt: string, classes?: string[], lesson: string, marks: number, boxes: Box[], options: Option[], hints: string[], working: string, samples?: string, points: Point[]}} Part
 */
/**
 * The stem is HTML.
 * `swapped` has its parts again, for a pupil who draws the matrix with the other class as the positive one.
 * @typedef {{id: string, title: string, lesson: string, marks: number, form: import("./catalogue.js").Form, stem: string, parts: Part[], swapped?: Part[]}} Question
 */
/**
 * A pupil's answer to a part. `texts` has what is in each box, or the option's position, their own words, or the fields of their drawing.
 * `ticks` has a "1" for each marking point that their own words made.
 * @typedef {{texts: string[], ticks?: string}} Answer
 */
/** @typedef {{lesson: string, marks: number, earned: number, results: Result[]}} Marked A part's marks, with a result for each box. */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {{earned: number, marks: number}[]} marked */
export const totalOf = (marked) => ({
  earned: sum(marked.map(({ earned }) => earned)),
  marks: sum(marked.map(({ marks }) => marks)),
});

/** @param {Part} part */
export const isWritten = ({ boxes, options }) => !boxes.length && !options.length;

/** The position of the right option, or -1 if the part has no options. @param {{options: Option[]}} part */
export const rightOf = ({ options }) => options.findIndex(({ right }) => right);

/** @param {number} position */
export const bareLetter = (position) => String.fromCharCode(97 + position);
/** What a part or an option is called: "(a)" for the first. @param {number} position */
export const letterOf = (position) => `(${bareLetter(position)})`;

/** The parts, each with its letter before its prompt if there are several. @param {Part[]} parts */
export const withLetters = (parts) =>
  parts.map((part, i) =>
    part.prompt && parts.length > 1 ? { ...part, prompt: `${letterOf(i)} ${part.prompt}` } : part,
  );

/** How many texts an answer to the part has. @param {Part} part */
export const textCount = ({ classes, boxes }) => (classes ? FIELD_COUNT : boxes.length || 1);

/** @param {Part} part */
export const boxAnswers = ({ boxes }) =>
  boxes.map(({ label, answer }) => (boxes.length > 1 ? `${label}: ${answer}` : answer)).join("; ");

/** Boxes earn their part's marks in proportion, rounded down to a half. @type {(part: Part, rights: unknown[]) => number} */
export const boxMarks = ({ marks, boxes }, rights) =>
  Math.floor((2 * marks * rights.filter(Boolean).length) / boxes.length) / 2;

/** @type {(points: {marks: number}[], ticks?: string) => number} */
export const tickMarks = (points, ticks = "") => sum(points.map(({ marks }, i) => (ticks[i] === "1" ? marks : 0)));

/**
 * The parts are marked together, so that a slip costs its mark once.
 * @param {Question} question
 * @param {Answer[]} answers One for each part.
 * @param {typeof import("./marking/marker.js").markAll} markAll
 * @returns {Marked[]}
 */
export function markParts(question, answers, markAll) {
  const parts = partsOf(question, answers[0].texts);
  const drawing = parts[0].classes && markDrawing(parts[0], answers[0].texts, markAll);
  const carried = drawing?.carried ?? [];
  const entries = parts.flatMap(({ boxes, classes }, i) =>
    classes ? [] : boxes.map(({ spec }, box) => ({ spec, typed: answers[i].texts[box] ?? "" })),
  );
  const all = markAll([...carried, ...entries]).slice(carried.length);
  return parts.map((part, i) => {
    const { lesson, marks, boxes, options, points } = part;
    if (drawing && part.classes) return { lesson, marks, results: drawing.results, earned: drawing.earned };
    const results = all.splice(0, boxes.length);
    const chosen = options[parseInt(answers[i].texts[0])];
    const rights = results.map(({ earned }) => earned);
    const unboxed = chosen?.right ? marks : isWritten(part) ? tickMarks(points, answers[i].ticks) : 0;
    return { lesson, marks, results, earned: boxes.length ? boxMarks(part, rights) : unboxed };
  });
}

/**
 * All that the pupil has done on one part in Practice, where only a first try earns marks.
 * @typedef {object} Work
 * @property {number} [hints] How many were taken.
 * @property {string[]} [texts] What was last checked in each box.
 * @property {boolean[]} [firsts] Whether each box was right when it was first checked.
 * @property {number[]} [chosen] The options opened.
 * @property {string} [words] A written answer, as typed.
 * @property {string} [ticks]
 * @property {number} [share] Of the part's marks. Absent until some are lost, or all are earned.
 * @property {"solved" | "shown"} [end]
 */

/** A part with no marks has none to lose. @type {(part: Part, earned: number) => number} */
export const shareOf = ({ marks }, earned) => (marks ? earned / marks : 1);

/**
 * How a question stands in Practice. `score` is undefined while nothing is lost or given away, and null for a model answer not yet marked.
 * @param {Question} question
 * @param {Work[]} works
 */
export function outcomeOf({ parts, marks }, works) {
  const isFinished = parts.every((_, i) => works[i]?.end && works[i].share !== undefined);
  const missedPart = parts.find((_, i) => Number(works[i]?.share) < 1);
  const earned = sum(works.map(({ share = 0 }, i) => share * parts[i].marks));
  const unscored = works.some(({ end }) => end === "shown") ? null : undefined;
  return { isFinished, missedPart, score: isFinished || missedPart ? earned / marks : unscored };
}
