// A confusion matrix that the pupil draws: first to fill in, then with its marks.
import { withLetters } from "../../engine/question.js";
import { AXES, FIELD_COUNT, FIELDS, markDrawing, partsOf } from "../../engine/marking/drawing.js";
import { button, create, paragraph } from "../elements.js";
import { loadMarker, marker } from "../storage/marker.js";

/** @import {Part, Question, Work} from "../../engine/question.js" */
/** @import {Child} from "../elements.js" */

const { positive, top, side, cells } = FIELDS;

/** @param {number} field A cell's. */
const placeOf = (field) => [1 + Math.floor(cells.indexOf(field) / 2), 1 + (cells.indexOf(field) % 2)];

/** A cell by its place and, once it has them, by the pupil's labels. @type {(field: number, texts: string[]) => string} */
function cellName(field, texts) {
  const [row, column] = placeOf(field);
  const labels = [side[0], side[row], top[0], top[column]].map((label) => texts[label]);
  const words = labels.every(Boolean) ? ` (${labels[0]} ${labels[1]}, ${labels[2]} ${labels[3]})` : "";
  return `Row ${row}, column ${column}${words}`;
}

/** @param {(field: number) => HTMLElement} nodeOf */
function frameOf(nodeOf) {
  /** @type {(className: string, words: string, field: number) => HTMLElement} */
  const named = (className, words, field) =>
    create("label", { className }, create("span", {}, words), " ", nodeOf(field));
  return create(
    "div",
    { className: "drawn-matrix" },
    named("positive", "Positive class", positive),
    named("top", "The columns show", top[0]),
    named("side", "The rows show", side[0]),
    ...[top[1], top[2], side[1], cells[0], cells[1], side[2], cells[2], cells[3]].map(nodeOf),
  );
}

/** The empty matrix, holding `texts`. Its `controls` are in the order of the texts. @type {(part: Part, texts: string[]) => {node: HTMLElement, controls: (HTMLInputElement | HTMLSelectElement)[]}} */
export function toDraw({ prompt, classes = [] }, texts) {
  const controls = Array.from({ length: FIELD_COUNT }, (_, field) => {
    const value = texts[field] ?? "";
    if (cells.includes(field))
      return create("input", { className: "field", inputMode: "numeric", autocomplete: "off", maxLength: 20, value });
    const isAxis = field === top[0] || field === side[0];
    // In the alphabet's order, so that the menu does not give the positive class away.
    const options = (isAxis ? AXES : [...classes].sort()).map((text) => new Option(text));
    const menu = create("select", { className: "field" }, new Option(isAxis ? "Axis?" : "Class?", ""), ...options);
    return Object.assign(menu, { value });
  });
  for (const place of [1, 2]) {
    controls[top[place]].setAttribute("aria-label", `Class of column ${place}`);
    controls[side[place]].setAttribute("aria-label", `Class of row ${place}`);
  }
  function nameCells() {
    const now = controls.map(({ value }) => value);
    for (const field of cells) controls[field].setAttribute("aria-label", cellName(field, now));
  }
  nameCells();
  const legend = create("legend", { className: "prompt", innerHTML: prompt });
  const node = create(
    "fieldset",
    { oninput: nameCells },
    legend,
    frameOf((field) => controls[field]),
  );
  return { node, controls };
}

/** The marks, and what to say of them. @param {Question} question @param {string[]} texts */
function judged(question, texts) {
  const [part] = partsOf(question, texts);
  const marked = markDrawing(part, texts, marker().markAll);
  const { isNamed, isLabelled, fields, results } = marked;
  const [usual, other] = question.parts[0].classes ?? [];
  const faults = [
    !isNamed && `You named no positive class, so we took “${usual}”.`,
    !isLabelled && "Label one axis Prediction and the other Reality, and give each axis both classes.",
    ...results.map(({ verdict, message }, i) => {
      const said = texts[fields[i]]?.trim() ? message : "It is empty.";
      return verdict !== "right" && `${cellName(fields[i], texts)} is ${part.boxes[i].label}. ${said}`;
    }),
  ].flatMap((words) => words || []);
  const choice =
    texts[positive] === other &&
    `The question names no positive class, so “${other}” is allowed, and your later answers are marked to match it. ` +
      `In the exam, “${usual}” is the safer choice: it is what the model looks for.`;
  const said = [...(faults.length ? faults : ["Right. Your labels and your cells agree."]), choice];
  const reply = create(
    "div",
    { className: `drawn-reply ${faults.length ? "wrong" : "right"}` },
    ...said.map((words) => words && paragraph("", words)),
  );
  return { ...marked, reply, isRight: !faults.length };
}

/** The pupil's matrix with its marks. @type {(question: Question, texts: string[]) => HTMLElement} */
export function drawn(question, texts) {
  const { fields, results, reply } = judged(question, texts);
  const matrix = frameOf((field) => {
    const name = cells.includes(field) && create("span", { className: "sr-only" }, `${cellName(field, texts)}: `);
    const tone = results[fields.indexOf(field)]?.verdict ?? "";
    return create("b", { className: name ? `count ${tone}` : "" }, name, texts[field]?.trim() || "?");
  });
  return create("div", { tabIndex: -1 }, matrix, reply);
}

/** What the pupil's matrix hands on to the boxes after it. @type {(question: Question, texts?: string[]) => ReturnType<typeof markDrawing>["carried"]} */
export const carriedFrom = (question, texts) =>
  question.swapped && texts ? markDrawing(partsOf(question, texts)[0], texts, marker().markAll).carried : [];

/**
 * The matrix in Practice, with its Check button. Call `finish` when the step is over.
 * @param {Question} question
 * @param {Work} work
 * @param {(news: Work) => void} changed
 */
export function toCheck(question, work, changed) {
  const [part] = withLetters(question.parts);
  const { node: matrix, controls } = toDraw(part, work.texts ?? []);
  const status = create("div", { role: "status" }, work.texts && judged(question, work.texts).reply);
  const say = (/** @type {string} */ words) => status.replaceChildren(paragraph("aside", words));
  const node = create("div", {}, matrix, paragraph("no-print", button("Check", check)), status);

  async function check() {
    const empty = controls.find(({ value }) => !value.trim());
    if (empty) {
      empty.focus();
      return say("Choose every label and fill every cell. Then check.");
    }
    try {
      await loadMarker();
    } catch {
      return say("This was not checked. Check your connection, and try again.");
    }
    if (work.end) return;
    const texts = controls.map(({ value }) => value);
    const { earned, results, reply, isRight } = judged(question, texts);
    status.replaceChildren(reply);
    status.scrollIntoView({ block: "nearest" });
    // A count that could not be read is not an attempt.
    if (results.some(({ verdict }) => !verdict)) return;
    changed({ texts, share: work.share ?? earned / part.marks, end: isRight ? "solved" : undefined });
    if (isRight) /** @type {HTMLElement} */ (node.lastChild).focus();
  }

  matrix.addEventListener("input", () => status.replaceChildren());
  matrix.onkeydown = ({ key, target }) => {
    if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
    const next = controls[controls.indexOf(target) + 1];
    if (next && !next.value) next.focus();
    else check();
  };
  const prompt = create("div", { className: "prompt", innerHTML: part.prompt });
  return { node, finish: () => node.replaceChildren(prompt, work.texts ? drawn(question, work.texts) : "") };
}
