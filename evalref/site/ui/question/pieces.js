// The pieces of a question. steps.js, sat.js and printed.js put them together.
import { bareLetter } from "../../engine/question.js";
import { answerBox } from "../answer.js";
import { count, create, html, paragraph } from "../elements.js";
import { find } from "../find.js";
import { onCheck, onTicks, showTotal } from "./written/ticks.js";

/** @import {Option, Part, Question} from "../../engine/question.js" */
/** @import {Child} from "../elements.js" */
/** @import {Words} from "./written/ticks.js" */

/** @type {(question: Question, heading: Child[], ...rest: Child[]) => HTMLElement} */
export const frame = ({ id, stem }, heading, ...rest) =>
  create("article", { className: "question posed", "data-id": id }, ...heading, html("stem", stem), ...rest);

/** @param {string} number */
export const goneWords = (number) => `Question ${number} is no longer on this site, so it carries no marks.`;

/** What a group offers, such as "any 4 of these 6". @param {import("../../engine/marking/alternatives.js").Group} group */
export const offerWords = ({ any, places }) => `any ${any} of these ${places.length}`;

/** @param {Part} part */
export const promptOf = ({ prompt }) => prompt && html("prompt", prompt);

/** A part's prompt and boxes, holding `texts`. A box with no label has the prompt for one. @type {(part: Part, texts: string[], check: boolean) => Child[]} */
export function boxesOf(part, texts, check) {
  const boxes = part.boxes.map(({ spec, label }, i) => {
    const box = answerBox(spec, label, { check });
    if (!label) find(box, "label span").innerHTML = part.prompt;
    Object.assign(find(box, "input"), { value: texts[i] ?? "" });
    return box;
  });
  return [part.boxes[0].label && promptOf(part), ...boxes];
}

/** @type {(option: Option, position: number) => string} */
export const optionLabel = ({ text }, position) =>
  `<b class="option-letter">${bareLetter(position)}</b> <span>${text}</span>`;

/** Each option opens to say why. @param {Part} part */
export function optionsOf({ options }) {
  const details = options.map(
    (option, position) =>
      `<details class="option" data-option="${option.right ? "right" : "wrong"}"><summary>${optionLabel(option, position)}</summary>
       <p><strong>${option.right ? "Right." : "Not this one."}</strong> ${option.why}</p></details>`,
  );
  return html("options", details.join(""));
}

/** @type {(option: Element, verdict: string) => unknown} */
export function openOption(option, verdict) {
  find(option, "p > strong").textContent = verdict;
  return option.setAttribute("open", "");
}

/** Open the right option for a pupil who did not choose it. @param {Element} options */
export function showKey(options) {
  const key = find(options, '[data-option="right"]');
  openOption(key, "This is the answer.");
  return key;
}

/** @param {Part} part */
export const workingOf = ({ working }) => html("solution", working);

/** @type {(part: Part, name: string, value: string) => HTMLElement} */
export function textBox({ marks }, name, value) {
  const words = create("small");
  const area = create("textarea", { name, value, className: "field", rows: 2 * marks + 1, spellcheck: false });
  const countWords = (area.oninput = () => (words.textContent = count(area.value.match(/\S+/g)?.length ?? 0, "word")));
  countWords();
  return create(
    "div",
    { className: "written" },
    create("label", {}, "Type your answer, or write it on paper.", area),
    words,
  );
}

/** Add a button to `box` that checks its words against the points in `model`. @type {(box: HTMLElement, model: HTMLElement, words: Words, reveal?: () => unknown) => HTMLElement} */
export function withCheck(box, model, words, reveal) {
  box.append(create("button", { type: "button", className: "button no-print", "data-check": "" }, "Check my answer"));
  onCheck(box, find(model, ".points"), words, reveal);
  return box;
}

/** The model answer, with its marking points to tick. @type {(part: Part, words: Words, ticks: string | undefined, ticked: (ticks: string) => unknown) => HTMLElement} */
export function modelOf(part, words, ticks, ticked) {
  const rows = part.points.map(({ text, marks, terms = [] }, i) => {
    const box = create("input", { type: "checkbox", value: marks, checked: ticks?.[i] === "1" });
    return create(
      "li",
      box.checked ? { "data-insisted": "" } : {}, // A tick that was kept had been counted.
      create(
        "label",
        { className: "tickable", "data-terms": JSON.stringify(terms) },
        box,
        " ",
        html("", text, "span"),
        " ",
        create("small", {}, count(marks, "mark")),
      ),
    );
  });
  const points = create(
    "div",
    { className: "points" },
    html("", '<strong>Marking points</strong> <span class="no-print">Tick each one that your answer has.</span>', "p"),
    create("ul", {}, ...rows),
    html(
      "points-total no-print",
      '<span role="status"></span><button type="button" class="button">None of these</button>',
      "p",
    ),
  );
  if (ticks) showTotal(points);
  onTicks(points, words, ticked);
  const model = workingOf(part);
  model.prepend(paragraph("part-number", "A model answer"));
  model.append(points, part.samples ? folded("What earns each mark?", html("", part.samples)) : "");
  return model;
}

/** @type {(summary: string, ...children: Child[]) => HTMLElement} */
export const folded = (summary, ...children) =>
  create("details", { className: "folded" }, create("summary", {}, summary), ...children);
