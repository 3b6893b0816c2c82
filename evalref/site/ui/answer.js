// The answer box: its extra keys, and showing what the marker says.
import { BOX, SHARES } from "./answer-template.js";
import { find, findAll, targetOf } from "./find.js";
import { ROOT } from "./root.js";
import { soon } from "./storage/later.js";
import { hasMarker, loadMarker, marker } from "./storage/marker.js";

/** @import {Result} from "../engine/marking/marker.js" */
/** @import {Spec} from "../engine/marking/rules.js" */

const FIELD = "input[data-answer]";
let replies = 0;

/** @param {HTMLInputElement} input */
export const boxOf = (input) => /** @type {HTMLElement} */ (input.closest(".answer-box"));

/** A new box, like answer_box.py's. With `check: false` it waits for `showMark`.
 * @param {Spec} spec @param {string} label */
export function answerBox(spec, label, { check = true } = {}) {
  const box = find(document.createRange().createContextualFragment(BOX), ".answer-box");
  find(box, "label span").textContent = find(box, ".reply").dataset.label = label;
  Object.assign(find(box, FIELD).dataset, { answer: spec.quantity, spec: JSON.stringify(spec) });
  if (box.classList.toggle("short", !SHARES.includes(spec.quantity))) find(box, ".keys").remove();
  if (!check) find(box, "[data-check]").remove();
  return box;
}

/** The boxes inside an element, ready for `markAll`.
 * @type {(element: Element) => {input: HTMLInputElement, typed: string, spec: Spec}[]} */
export const entries = (element) =>
  /** @type {HTMLInputElement[]} */ (findAll(element, FIELD)).map((input) => ({
    input,
    typed: input.value,
    spec: JSON.parse(input.dataset.spec ?? ""),
  }));

/** Show a result under its box, or clear the box with null.
 * @type {(input: HTMLInputElement, result: Partial<Result> | null) => void} */
export function showMark(input, result) {
  const reply = find(boxOf(input), ".reply");
  for (const key of /** @type {const} */ (["verdict", "mistake"])) {
    if (result?.[key]) input.dataset[key] = result[key];
    else delete input.dataset[key];
  }
  boxOf(input).dataset.tone = result?.verdict ?? "";
  reply.id ||= `reply-${++replies}`;
  input.setAttribute("aria-describedby", reply.id);
  input.setAttribute("aria-invalid", `${result?.verdict === "wrong"}`);
  reply.textContent = result?.message ?? "";
  if (!result?.lesson) return;
  const link = document.createElement("a");
  link.href = ROOT + result.lesson.address;
  link.textContent = `Read: ${result.lesson.title}`;
  reply.append(link);
}

/** @type {(key: string, input: HTMLInputElement) => void} */
function press(key, input) {
  if (key.length > 1) input.value = key;
  else input.setRangeText(key, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {(container: Node, type: string, selector: string, act: (event: Event, input: HTMLInputElement, target: HTMLElement) => unknown) => void} */
function listen(container, type, selector, act) {
  container.addEventListener(type, (event) => {
    const [box, target] = [targetOf(event, ".answer-box"), targetOf(event, selector)];
    if (box && target) act(event, find(box, FIELD), target);
  });
}

// The extra keys belong to the box, so they work wherever one is put.
listen(document, "click", "[data-key]", (event, input, key) => input.readOnly || press(key.dataset.key ?? "", input));
// Keep the focus in the field, so that the phone's number pad stays open.
listen(document, "mousedown", "[data-key]", (event) => event.preventDefault());

/** Make every box in the container check its answer, now and later. `onMark` hears each check.
 * `earlier` gives answers from outside the boxes, whose slips are carried into them.
 * @type {(container: Element, onMark?: (result: Result, input: HTMLInputElement) => void, earlier?: () => {typed: string, spec: Spec}[]) => void} */
export function wire(container, onMark, earlier = () => []) {
  /** @param {HTMLInputElement} input */
  function checkOnceLoaded(input) {
    const typed = input.value;
    showMark(input, { message: "Checking…" });
    loadMarker().then(
      () => input.value === typed && check(input), // Never mark an answer that is still being changed.
      () => showMark(input, { message: "This was not checked. Check your connection, and try again." }),
    );
  }

  /** @param {HTMLInputElement} input */
  function check(input) {
    if (!hasMarker()) return checkOnceLoaded(input);
    const boxes = entries(container);
    const results = marker()
      .markAll([...earlier(), ...boxes])
      .slice(-boxes.length);
    const position = boxes.findIndex((box) => box.input === input);
    // A later answer may have followed from this one.
    boxes.forEach((box, i) => {
      if (i === position || (i > position && box.input.dataset.verdict)) showMark(box.input, results[i]);
    });
    find(boxOf(input), ".reply").scrollIntoView({ block: "nearest" });
    onMark?.(results[position], input);
  }

  soon(loadMarker);
  listen(container, "input", FIELD, (event, input) => showMark(input, null));
  listen(container, "click", "[data-check]", (event, input) => check(input));
  listen(container, "keydown", FIELD, (event, input) => {
    if (/** @type {KeyboardEvent} */ (event).key !== "Enter") return;
    event.preventDefault();
    if (boxOf(input).querySelector("[data-check]")) check(input);
  });
}
