// What each tap adds to a part of a question: its working line by line, then its answer or its marking points.
import { boxAnswers, isWritten } from "../../engine/question.js";
import { count, create, html, paragraph } from "../../ui/elements.js";
import { findAll } from "../../ui/find.js";
import { optionLabel, workingOf } from "../../ui/question/pieces.js";

/** @import {Part, Point} from "../../engine/question.js" */
/**
 * `lines` come one to a tap. `blocks` hold them, and give way when the screen is full, the oldest first and a matrix last.
 * @typedef {{node: HTMLElement, lines: HTMLElement[], blocks: HTMLElement[]}} Reveal
 */

// The working's own wrappers, which only group its blocks.
const GROUPS = ".example, .example-result, .formula, blockquote, ul, ol";

/** @type {(parent: Element) => HTMLElement[]} */
const blocksOf = (parent) =>
  findAll(parent, ":scope > :not(.solver-link)").flatMap((child) => (child.matches(GROUPS) ? blocksOf(child) : child));

/** A calculation comes a row at a time. @param {HTMLElement} block */
const linesOf = (block) => (block.matches(".working") ? findAll(block, ":scope > div > div") : [block]);

/** @param {Point} point */
const pointOf = ({ text, marks }) => paragraph("point", html("", text, "span"), create("b", {}, count(marks, "mark")));

/** Nothing here tells the right option from the others. @param {Part} part */
export const optionsOf = ({ options }) =>
  options.length > 0 &&
  create("div", { className: "offered" }, ...options.map((option, i) => html("", optionLabel(option, i), "p")));

/** @type {(part: Part, swapped?: Part) => HTMLElement} */
function answerOf(part, swapped) {
  const other = swapped?.boxes.length && boxAnswers(swapped);
  return paragraph(
    "final",
    ...part.boxes.map(({ label, answer }) => create("b", {}, `${label || "Answer"}: ${answer}`)),
    other && other !== boxAnswers(part) && create("small", {}, `With the other class as the positive one: ${other}`),
  );
}

/** @type {(part: Part, swapped?: Part) => Reveal} */
export function revealOf(part, swapped) {
  const why = part.options.flatMap((option) => (option.right ? html("", option.why, "p") : []));
  // The working for a choice may only say its reason again.
  const isNew = (/** @type {Element} */ block) => !why[0]?.textContent.includes(block.textContent);
  const working = [...why, ...blocksOf(workingOf(part)).filter(isNew)];
  if (isWritten(part)) working[0]?.classList.add("model");
  // The matrix is the answer to "Draw the matrix", and a single point says no more than the part's marks.
  const answer = part.boxes.length && !part.classes ? [answerOf(part, swapped)] : [];
  const points = isWritten(part) || part.points.length > 1 ? part.points.map(pointOf) : [];
  const scheme = isWritten(part) || !points.length ? points : [create("div", {}, ...points)];
  const blocks = [...working, ...answer, ...scheme];
  const kept = part.classes ? working.slice(-1) : answer;
  const isMatrix = (/** @type {Element} */ block) => Number(block.matches(".matrix"));
  return {
    node: create("div", { className: "revealed" }, ...blocks),
    lines: blocks.flatMap(linesOf),
    blocks: blocks.filter((block) => !kept.includes(block)).sort((a, b) => isMatrix(a) - isMatrix(b)),
  };
}
