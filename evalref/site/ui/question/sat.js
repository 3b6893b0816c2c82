// A question in a paper that is being sat: first as it is asked, then with its marks.
import { partsOf } from "../../engine/marking/drawing.js";
import { boxAnswers, markParts, totalOf, withLetters } from "../../engine/question.js";
import { boxOf, entries, showMark } from "../answer.js";
import { count, create, html, outOf, paragraph } from "../elements.js";
import { marker } from "../storage/marker.js";
import { textName } from "../storage/sitting.js";
import { drawn, toDraw } from "./drawing.js";
import {
  boxesOf,
  folded,
  frame,
  goneWords,
  modelOf,
  openOption,
  optionLabel,
  optionsOf,
  promptOf,
  showKey,
  textBox,
  withCheck,
  workingOf,
} from "./pieces.js";

/** @import {Answer, Part, Question, Result} from "../../engine/question.js" */
/** @import {Child} from "../elements.js" */

const BLANK = "You left this blank.";

/** @type {(number: string, badge?: Child) => HTMLElement} */
const heading = (number, badge) => create("h3", { id: `q${number}` }, `Question ${number}`, badge);
/** @param {Child[]} children */
const partOf = (children) => create("div", { className: "part" }, ...children);

/** @param {string} number */
export const gone = (number) =>
  create("article", { className: "question posed gone" }, heading(number), paragraph("warning", goneWords(number)));

/** @type {(part: Part, name: string, chosen: string) => HTMLElement} */
function radios({ prompt, options }, name, chosen) {
  const labels = options.map((option, i) => {
    const label = html("choice tickable", optionLabel(option, i), "label");
    label.prepend(create("input", { type: "radio", name, value: i, checked: chosen === `${i}` }));
    return label;
  });
  return create("fieldset", {}, html(prompt ? "prompt" : "sr-only", prompt || "Choose one", "legend"), ...labels);
}

/** Each control's `name` is the name that its answer is saved under. @type {(question: Question, number: string, answers: Answer[]) => HTMLElement} */
export function asked(question, number, answers) {
  const parts = withLetters(question.parts).map((part, i) => {
    const { texts } = answers[i];
    const name = textName(question.id, i);
    if (part.classes) {
      const { node, controls } = toDraw(part, texts);
      controls.forEach((control, field) => (control.name = textName(question.id, i, field)));
      return partOf([node]);
    }
    if (!part.boxes.length)
      return partOf(
        part.options.length ? [radios(part, name, texts[0])] : [promptOf(part), textBox(part, name, texts[0])],
      );
    const node = partOf(boxesOf(part, texts, false));
    entries(node).forEach(({ input }, box) => (input.name = textName(question.id, i, box)));
    return node;
  });
  return frame(question, [heading(number, create("small", {}, count(question.marks, "mark")))], ...parts);
}

/**
 * Warn under each answer whose form could lose its mark, except the one being typed. Gives the boxes with a warning.
 * @param {Element} element
 * @param {Element | null} [typing]
 */
export function showCautions(element, typing) {
  return entries(element).flatMap(({ input, typed, spec }) => {
    const message = marker().caution(typed, spec);
    if (input !== typing) showMark(input, message ? { message } : null);
    return message ? input : [];
  });
}

/** @type {(part: Part, texts: string[], results: Result[]) => HTMLElement} */
function markedBoxes(part, texts, results) {
  const isRight = results.every(({ earned, carried }) => earned && !carried);
  const node = partOf([
    ...boxesOf(part, texts, false),
    folded(isRight ? "See the working" : `Answer: ${boxAnswers(part)}. See how`, workingOf(part)),
  ]);
  node.classList.add("marked");
  entries(node).forEach(({ input, typed }, box) => {
    input.readOnly = true;
    if (results[box].verdict) showMark(input, results[box]);
    else
      boxOf(input).after(
        paragraph("aside", typed.trim() ? `This earns no mark as it stands. ${results[box].message}` : BLANK),
      );
  });
  return node;
}

/** @type {(question: Question, part: Part, texts: string[]) => HTMLElement} */
const markedDrawing = (question, part, texts) =>
  partOf([
    promptOf(part),
    texts.some(Boolean) ? drawn(question, texts) : paragraph("aside", BLANK),
    folded("See our matrix", workingOf(part)),
  ]);

/** @type {(part: Part, chosen: number) => HTMLElement} */
function markedChoice(part, chosen) {
  const options = optionsOf(part);
  const theirs = options.children[chosen];
  showKey(options);
  if (theirs) openOption(theirs, `You chose this. ${part.options[chosen].right ? "Right." : "It is not right."}`);
  return partOf([
    promptOf(part),
    !theirs && paragraph("aside", BLANK),
    options,
    part.working && folded("See the working", workingOf(part)),
  ]);
}

/**
 * @param {Question} question
 * @param {string} number
 * @param {Answer[]} answers
 * @param {(part: number, ticks: string) => void} ticked
 */
export function marked(question, number, answers, ticked) {
  const badge = create("small");
  function showBadge() {
    const marks = markParts(question, answers, marker().markAll);
    const { earned } = totalOf(marks);
    badge.textContent = outOf({ earned, marks: question.marks });
    badge.className = earned === question.marks ? "right" : "";
    return marks;
  }
  const parts = showBadge().map(({ results }, i) => {
    const [part, { texts, ticks }] = [withLetters(partsOf(question, answers[0].texts))[i], answers[i]];
    if (part.classes) return markedDrawing(question, part, texts);
    if (part.boxes.length) return markedBoxes(part, texts, results);
    if (part.options.length) return markedChoice(part, parseInt(texts[0]));
    const yours = texts[0].trim() ? [paragraph("part-number", "Your answer"), paragraph("yours", texts[0])] : [];
    const words = () => texts[0];
    const model = modelOf(part, words, ticks || "0", (changed) => {
      answers[i].ticks = changed;
      showBadge();
      ticked(i, changed);
    });
    return partOf([promptOf(part), ...yours, yours.length && withCheck(create("p"), model, words), model]);
  });
  return frame(question, [heading(number, badge)], ...parts);
}
