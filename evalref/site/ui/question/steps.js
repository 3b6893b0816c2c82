// A question in Practice, a part at a time: try it, take a hint, and at last see the working.
import { partsOf } from "../../engine/marking/drawing.js";
import { boxMarks, isWritten, shareOf, tickMarks, withLetters } from "../../engine/question.js";
import { entries, showMark, wire } from "../answer.js";
import { button, create, focusOn, html, paragraph } from "../elements.js";
import { find, findAll } from "../find.js";
import { marker } from "../storage/marker.js";
import { keepTyped } from "../storage/typed.js";
import { onChoice } from "./choices.js";
import { holdTaps } from "./controls.js";
import { carriedFrom, toCheck } from "./drawing.js";
import { boxesOf, folded, modelOf, optionsOf, promptOf, showKey, textBox, withCheck, workingOf } from "./pieces.js";

/** @import {Part, Question, Work} from "../../engine/question.js" */

/** @type {(part: Part, taken: number) => string} */
function helpWords({ hints, boxes }, taken) {
  if (taken === hints.length) return boxes.length ? "Show the working" : "Show the answer";
  return taken ? "Another hint" : "Hint";
}

/** @param {HTMLInputElement} input */
const isEarned = ({ dataset: { verdict } }) => verdict === "right" || verdict === "close";

/**
 * One part. `draw()` brings its node up to date with `work`, which is all that it needs to be drawn again.
 * @param {Question} question
 * @param {Part} part
 * @param {Work} work
 * @param {(news: Work) => void} changed
 */
function step(question, part, work, changed) {
  const hints = create("div", { className: "hints", "aria-live": "polite" });
  const more = button("", help, "help no-print");
  const own = isWritten(part) ? textBox(part, "", work.words ?? "") : undefined;
  const drawing = part.classes && toCheck(question, work, changed);
  const asked = drawing
    ? [drawing.node]
    : part.boxes.length
      ? boxesOf(part, work.texts ?? [], true)
      : [promptOf(part), own ?? optionsOf(part)];
  const node = create("div", { className: "part" }, ...asked, hints, more);
  const inputs = entries(node).map(({ input }) => input);
  const options = findAll(node, ".option");
  const ticked = (/** @type {string} */ ticks) =>
    changed({ ticks, share: shareOf(part, tickMarks(part.points, ticks)) });
  const words = () => work.words ?? "";
  const working = own ? modelOf(part, words, work.ticks, ticked) : workingOf(part);
  if (own) {
    withCheck(own, working, words, () => work.end || changed({ end: "shown" }));
    own.oninput = () => (work.words = /** @type {HTMLTextAreaElement} */ (find(own, "textarea")).value);
    own.onchange = () => changed({});
  }

  function help() {
    holdTaps();
    const { hints = 0, firsts = [] } = work;
    if (hints < part.hints.length) return changed({ hints: hints + 1 });
    const share = inputs.length ? shareOf(part, boxMarks(part, firsts)) : (work.share ?? shareOf(part, 0));
    changed({ end: "shown", share: own ? undefined : share });
    focusOn(options.length ? showKey(node) : working);
  }

  /** @param {HTMLInputElement} input */
  function checked(input) {
    const box = inputs.indexOf(input);
    const [texts, firsts] = [[...(work.texts ?? [])], [...(work.firsts ?? [])]];
    texts[box] = input.value;
    if (work.end) return changed({ texts });
    firsts[box] ??= isEarned(input);
    const next = inputs.find((other) => !isEarned(other));
    const share = !next || firsts.includes(false) ? shareOf(part, boxMarks(part, firsts)) : undefined;
    changed({ texts, firsts, share, end: next ? undefined : "solved" });
    if (isEarned(input)) next?.focus();
  }

  function draw() {
    const taken = work.hints ?? 0;
    for (let i = hints.children.length; i < taken; i++)
      hints.append(html("hint tinted", `<b>Hint ${i + 1}</b>${part.hints[i]}`));
    more.textContent = helpWords(part, taken);
    if (!work.end) return;
    node.classList.toggle("solved", work.end === "solved");
    // With the model answer in sight, the pupil's own can no longer change.
    if (own) find(own, "textarea").toggleAttribute("readonly", true);
    for (const spare of [hints, more, words().trim() ? undefined : own]) spare?.remove();
    drawing?.finish();
    if (work.end === "solved") return inputs.forEach((input) => (input.readOnly = true));
    // A drawing's working follows the positive class that the pupil has named since.
    if (drawing) working.innerHTML = partsOf(question, work.texts)[0].working;
    node.append(working);
    if (options.length) showKey(node);
  }

  for (const position of work.chosen ?? []) options[position].setAttribute("open", "");
  onChoice(node, (isRight, option) => {
    const chosen = [...(work.chosen ?? []), options.indexOf(option)];
    changed(
      work.end ? { chosen } : { chosen, share: work.share ?? Number(isRight), end: isRight ? "solved" : undefined },
    );
  });
  return { node, inputs, draw, checked };
}

/**
 * Draws the parts as far as `works` has got. Adds to `works` as the pupil goes on, and calls `changed` each time.
 * Work that has checked answers in it needs the marker to be loaded.
 * @param {Question} question
 * @param {Work[]} works
 * @param {number} since When this try began, which tells it from others at the same question.
 * @param {() => void} changed
 */
export function steps(question, works, since, changed) {
  const { parts } = question;
  const partAt = (/** @type {number} */ index) => withLetters(partsOf(question, works[0].texts))[index];
  const earlier = () => carriedFrom(question, works[0].texts);
  const list = create("div");
  /** @type {ReturnType<typeof step>[]} */
  const opened = [];
  const unseen = folded("See the working");

  /** @param {number} index */
  function open(index) {
    const work = (works[index] ??= {});
    const made = step(question, partAt(index), work, (news) => {
      const wasOver = work.end;
      Object.assign(work, news);
      if (!wasOver) draw(index);
      changed();
      if (wasOver || work.end !== "solved") return;
      holdTaps();
      if (made.inputs.length && opened[index + 1]) findAll(opened[index + 1].node, "input, summary, .help")[0].focus();
    });
    if (parts.length > 1) made.node.prepend(paragraph("part-number", `Step ${index + 1} of ${parts.length}`));
    list.append(made.node);
    opened.push(made);
    const results = work.texts
      ? marker()
          .markAll([...earlier(), ...entries(list)])
          .slice(-made.inputs.length)
      : [];
    made.inputs.forEach((input, box) => input.value && showMark(input, results[box]));
    draw(index);
    // Last, so that the later steps were marked from what had been checked.
    keepTyped(made.node, `${since}:${question.id}:${index}`);
  }

  /** @param {number} index */
  function draw(index) {
    const { node, inputs, draw } = opened[index];
    draw();
    if (!works[index].end) return;
    const isSolved = works[index].end === "solved";
    if (isSolved && parts[index].working) unseen.append(workingOf(partAt(index)));
    if (index + 1 < parts.length) {
      node.classList.toggle(
        "passed",
        isSolved && inputs.length > 0 && inputs.every(({ dataset }) => dataset.verdict === "right"),
      );
      open(index + 1);
    } else if (unseen.querySelector(".solution")) list.append(unseen);
  }

  // An answer with no verdict could not be read, so it is not an attempt.
  wire(
    list,
    ({ verdict }, input) => verdict && opened.find(({ inputs }) => inputs.includes(input))?.checked(input),
    earlier,
  );
  open(0);
  return list;
}
