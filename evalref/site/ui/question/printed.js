// A paper in print: as a pupil gets it, as a key with working, or as answers alone.
import { numbersOf, OR, placesOf } from "../../engine/marking/alternatives.js";
import { boxAnswers, isWritten, sum } from "../../engine/question.js";
import { count, create, half, html, paragraph } from "../elements.js";
import { goneWords } from "./pieces.js";

/** @import {Part, Question} from "../../engine/question.js" */
/** @typedef {{ids: string[], questions: Map<string, Question | undefined>}} Paper A question that has gone keeps its place. */
/** @typedef {(part: Part, prompt: string, letter: string) => HTMLElement} ShowPart */

const INSTRUCTIONS =
  "Show each formula and your working. Give a score as a fraction, a percentage, or a decimal with at least two places. " +
  "Where there are boxes, tick one. Marks are in square brackets.";
const CHOICE = " Where you see OR, answer only one. If both are answered, the better one counts.";
const MARKING = "Accept any equal form. If a wrong number is then used correctly, take off its mark only once.";

/** @param {string} text HTML. */
const worth = (text) => html("worth", `[${text}]`, "small");

/** @param {number} position */
const letterOf = (position) => `(${String.fromCharCode(97 + position)}) `;

/** @param {Part[]} swapped */
function otherAnswers(swapped) {
  const answers = swapped.map((part, n) => letterOf(n) + boxAnswers(part)).join(" ");
  const rule = "Accept any layout that agrees with its labels. The question names no positive class";
  return paragraph("", `${rule}, so a pupil who names “${swapped[0].classes?.[0]}” earns full marks with ${answers}.`);
}

/** The marks of each place that still has a question. @param {Paper} paper */
export const sizesOf = ({ ids, questions }) =>
  placesOf(ids).flatMap((place) => place.flatMap((id) => questions.get(id)?.marks ?? []).slice(0, 1));
/** @param {Paper} paper */
export const marksOf = (paper) => sum(sizesOf(paper));

/** @type {(paper: Paper, label: string, view: {title: string, top?: Node[], hasStem?: boolean, showPart: ShowPart}) => HTMLElement} */
function page({ ids, questions }, label, { title, top = [], hasStem, showPart }) {
  const places = placesOf(ids);
  const tasks = [...numbersOf(ids)].map(([id, number]) => {
    const question = questions.get(id);
    if (!question) return paragraph("task gone", goneWords(number));
    const or = places.some(([first]) => first === id) ? "" : "OR ";
    const { title, marks, stem, parts, swapped } = question;
    const heading = create("h3", { "data-sheet": label }, `${or}${number}. ${title} `, worth(count(marks, "mark")));
    const asks = parts.map((part, n) => {
      const letter = parts.length > 1 ? letterOf(n) : "";
      return showPart(part, part.prompt && letter + part.prompt, letter);
    });
    const task = create(
      "div",
      { className: "task", "data-id": id },
      heading,
      hasStem && html("stem", stem),
      create("div", { className: "asks" }, ...asks),
      !hasStem && swapped && otherAnswers(swapped),
    );
    if (hasStem && task.querySelector(".matrix, tr:nth-child(6)") && !task.querySelector("table + table"))
      task.classList.add("beside");
    return task;
  });
  const header = create("header", {}, create("h2", {}, title, " ", create("small", {}, label)), ...top);
  return create("section", { className: "sheet" }, header, create("div", { className: "tasks" }, ...tasks));
}

/** Room to draw in. The pupil rules the matrix, as in the exam. */
const emptyMatrix = () =>
  create(
    "div",
    {},
    paragraph("answers", create("span", { className: "blank" }, "Positive class")),
    create("div", { className: "space", style: "--marks: 1.8" }),
  );

/** @type {ShowPart} */
function asked({ marks, options, boxes, classes }, prompt, letter) {
  const question = prompt && paragraph("", html("", `${prompt}&nbsp;`, "span"), letter && worth(half(marks)));
  if (classes) return create("div", { className: "ask" }, question, emptyMatrix());
  const space =
    !options.length &&
    create("div", { className: `space ${boxes[0]?.spec.quantity ?? "lines"}`, style: `--marks: ${marks}` });
  const blanks =
    boxes.length &&
    paragraph("answers", ...boxes.map(({ label }) => create("span", { className: "blank" }, label || "Answer")));
  return create(
    "div",
    { className: "ask" },
    question,
    ...options.map(({ text }) => html("box", text, "p")),
    space,
    blanks,
  );
}

/** @param {Part} part */
function answerOf(part) {
  if (isWritten(part)) return html("", part.points.map(({ text }) => text).join("; "), "span");
  const positive = part.classes ? `Positive class: ${part.classes[0]}; ` : "";
  return part.boxes.length
    ? create("b", {}, positive + boxAnswers(part))
    : html("", part.options.find(({ right }) => right)?.text ?? "", "b");
}

/** @type {ShowPart} */
function worked(part, prompt) {
  const question = paragraph("", html("", `${prompt} `, "span"), !isWritten(part) && answerOf(part));
  const working = part.working || `<p>${part.options.find(({ right }) => right)?.why ?? ""}</p>`;
  const steps = part.points.map((point) => `${point.text}: ${half(point.marks)}`).join(" · ");
  return create("div", { className: "ask" }, question, html("worked", working), steps && paragraph("", worth(steps)));
}

/** @type {ShowPart} */
const answered = (part, _, letter) => create("span", {}, !isWritten(part) && letter, answerOf(part));

/** @type {Record<string, (paper: Paper, label: string) => HTMLElement>} */
export const VIEWS = {
  sheets(paper, label) {
    const blanks = ["Name", "Class", "Date", `Marks (of ${half(marksOf(paper))})`];
    const line = paragraph("blanks", ...blanks.map((text) => create("span", { className: "blank" }, text)));
    return page(paper, label, {
      title: "Evaluating models",
      top: [line, paragraph("", INSTRUCTIONS, paper.ids.includes(OR) && CHOICE)],
      hasStem: true,
      showPart: asked,
    });
  },
  key(paper, label) {
    const top = [
      paragraph("", `Out of ${count(marksOf(paper), "mark")}. ${MARKING}`, paper.ids.includes(OR) && CHOICE),
    ];
    return page(paper, label, { title: "Key", top, showPart: worked });
  },
  answers: (paper, label) => page(paper, label, { title: "Answers", showPart: answered }),
};
