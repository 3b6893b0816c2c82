// A question in print: as a pupil gets it, with or without room to write, as a marking scheme, or as its answers alone.
import { boxAnswers, isWritten, letterOf, rightOf, withLetters } from "../../engine/question.js";
import { count, create, half, html, paragraph } from "../elements.js";

/** @import {Part, Question} from "../../engine/question.js" */
/** @import {Child} from "../elements.js" */
/** @typedef {(question: Question, number: string) => HTMLElement} Show */

/** @param {string} text */
export const worth = (text) => create("small", { className: "worth" }, `[${text}]`);
/** @param {string} text */
export const blank = (text) => create("span", { className: "blank" }, text);
/** @param {string} text HTML. */
const words = (text) => html("", text, "span");

/** @type {(id: string, ...children: Child[]) => HTMLElement} */
const task = (id, ...children) => create("div", { className: "task", "data-id": id }, ...children);
/** @param {Child[]} children */
const ask = (...children) => create("div", { className: "ask" }, ...children);
/** @param {Child[]} children */
const asks = (children) => create("div", { className: "asks" }, ...children);

/** Four, two or one to a line, by the longest. @param {Part} part */
function optionList({ options }) {
  const items = options.map(({ text }, i) => paragraph("box", `${letterOf(i)} `, words(text)));
  const longest = Math.max(...items.map(({ textContent }) => textContent.length));
  const size = longest <= 22 ? "short" : longest <= 54 ? "medium" : "long";
  return create("div", { className: `boxes-of ${size}` }, ...items);
}

/** A pupil rules a matrix for herself, as in the exam. @type {(part: Part) => Child[]} */
function room({ marks, options, boxes, classes }) {
  /** @type {(look: string, size: number) => HTMLElement} */
  const space = (look, size) => create("div", { className: `space ${look}`, style: `--marks: ${size}` });
  if (options.length) return [];
  if (classes) return [paragraph("answers", blank("Positive class")), space("", 1.8)];
  if (!boxes.length) return [space("lines", marks)];
  return [
    space(boxes[0].spec.quantity, marks),
    paragraph("answers", ...boxes.map(({ label }) => blank(label || "Answer"))),
  ];
}

/** A lone matrix or a tall table shares its row, to save paper. @type {(stem: string, asked: HTMLElement, hasRoom: boolean) => HTMLElement} */
function laidOut(stem, asked, hasRoom) {
  const story = html("stem", stem);
  const [table, another] = story.querySelectorAll("table");
  if (!table || another || !(table.matches(".matrix") || table.rows.length > 5)) return create("div", {}, story, asked);
  // With no room to write, the words are short enough to stand together.
  const halves =
    !hasRoom && story.lastElementChild?.contains(table)
      ? [create("div", {}, story, asked), create("div", {}, table)]
      : [story, asked];
  return create("div", { className: "beside" }, ...halves);
}

/** @type {(hasRoom: boolean) => Show} */
const posed =
  (hasRoom) =>
  ({ id, stem, marks, parts }, number) => {
    const all = withLetters(parts).map((part) =>
      ask(
        part.prompt && paragraph("", words(`${part.prompt}&nbsp;`), parts.length > 1 && worth(half(part.marks))),
        part.options.length && optionList(part),
        ...(hasRoom ? room(part) : []),
      ),
    );
    return task(
      id,
      create("b", { className: "number" }, `${number}.`),
      laidOut(stem, asks(all), hasRoom),
      worth(half(marks)),
    );
  };

/** @param {Part} part */
function answerOf(part) {
  if (isWritten(part)) return words(part.points.map(({ text }) => text).join("; "));
  const right = rightOf(part);
  if (right >= 0) return html("", `Option ${letterOf(right)}: ${part.options[right].text}`, "b");
  return create("b", {}, part.classes && `Positive class: ${part.classes[0]}; `, boxAnswers(part));
}

/** @param {Part[]} swapped */
function otherAnswers(swapped) {
  const answers = swapped.map((part, n) => `${letterOf(n)} ${boxAnswers(part)}`).join(" ");
  const rule = "Accept any layout that agrees with its labels. The question names no positive class";
  return paragraph("", `${rule}, so a pupil who names “${swapped[0].classes?.[0]}” earns full marks with ${answers}.`);
}

/** @type {(showParts: (parts: Part[]) => HTMLElement[]) => Show} */
const keyed =
  (showParts) =>
  ({ id, title, marks, parts, swapped }, number) =>
    task(
      id,
      paragraph("name", `${number}. ${title} `, worth(count(marks, "mark"))),
      asks(showParts(parts)),
      swapped && otherAnswers(swapped),
    );

/** @param {Part} part */
function worked(part) {
  const right = part.options.find(({ right }) => right);
  const points = part.points.map(({ text, marks }) => create("li", {}, words(text), " ", create("b", {}, half(marks))));
  return ask(
    paragraph("", words(`${part.prompt} `), !isWritten(part) && answerOf(part)),
    html("worked", part.working || `<p>${right?.why ?? ""}</p>`),
    // A question that is one choice has its marks beside its name.
    (part.prompt || !right) && points.length && create("ul", { className: "steps" }, ...points),
  );
}

/** @type {Record<string, Show>} */
export const VIEWS = {
  test: posed(false),
  sheets: posed(true),
  key: keyed((parts) => withLetters(parts).map(worked)),
  answers: keyed((parts) =>
    parts.map((part, n) => create("span", {}, part.prompt && parts.length > 1 && `${letterOf(n)} `, answerOf(part))),
  ),
};
