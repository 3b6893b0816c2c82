// One turn of a definition card: read it, fill in its key terms, or write it from memory.
import { filled } from "../../engine/cards/blanks.js";
import { covers } from "../../engine/written/covers.js";
import { button, create, focusOn, html, paragraph } from "../../ui/elements.js";
import { findAll } from "../../ui/find.js";
import { actions, holdTaps, moveTo } from "../../ui/question/controls.js";
import { now, record } from "../../ui/storage/progress.js";

/**
 * As cards.py writes it. The sentence, the plain meaning and the formula are HTML.
 * @typedef {{id: string, title: string, lesson: string, sentence: string, plain: string, formula: string, terms: string[][]}} Card
 */
/** @typedef {{nodes: HTMLElement[], words: () => string, found: () => boolean[]}} Task */

export const TASKS = ["Read it", "Fill in the key terms", "Write it from memory"];
const TYPING = { className: "field", autocomplete: "off", spellcheck: false };

/** @param {Card} card */
const sentenceOf = ({ sentence }) => html("sentence", sentence, "p");
/** @param {Card} card */
const meaningOf = ({ formula, plain }) => [formula && html("formula", formula), html("plain", plain, "p")];

/** @param {Card} card @returns {Task} */
function blanks(card) {
  const sentence = sentenceOf(card);
  const bold = findAll(sentence, "strong");
  const after = bold.map((term) => term.nextSibling?.textContent ?? "");
  const inputs = bold.map((term, i) => {
    const input = create("input", { ...TYPING, maxLength: 60, autocapitalize: "none", "aria-label": `Blank ${i + 1}` });
    input.style.width = `${term.textContent.length + 3}ch`;
    term.replaceWith(input);
    return input;
  });
  // A phone's Enter key must not hand in the blanks that are still to come.
  inputs.slice(0, -1).forEach((input, i) => {
    input.enterKeyHint = "next";
    input.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      inputs[i + 1].focus();
    };
  });
  const typed = () => inputs.map(({ value }) => value.trim());
  return {
    nodes: [sentence],
    words: () =>
      typed().some(Boolean)
        ? typed()
            .map((text) => text || "…")
            .join(" · ")
        : "",
    found: () => filled(typed(), card.terms, after),
  };
}

/** @param {Card} card @returns {Task} */
function memory({ terms }) {
  const box = create("textarea", { ...TYPING, rows: 5, maxLength: 1000 });
  return {
    nodes: [create("label", {}, `Write the definition. It has ${terms.length} key terms.`, box)],
    words: () => box.value.trim(),
    found: () => covers(box.value, terms),
  };
}

/** Records the attempt, and shows which key terms were found. @type {(card: Card, task: Task, next: () => void) => HTMLElement} */
function reply(card, task, next) {
  const [at, words, found] = [now(), task.words(), task.found()];
  const sentence = sentenceOf(card);
  findAll(sentence, "strong").forEach((term, i) => {
    term.className = found[i] ? "found" : "missing";
    term.append(create("span", { className: "sr-only" }, found[i] ? " (found)" : " (missing)"));
  });
  const hits = found.filter(Boolean).length;
  const isAll = hits === found.length;
  const verdict = paragraph("verdict tinted");
  const overrule = button("", () => mark(!isRight), "overrule");
  let isRight = isAll;

  /** @param {boolean} to */
  function mark(to) {
    isRight = to;
    record(card, { at, score: isRight ? 1 : isAll ? 0 : hits / found.length, dealt: true });
    const basis = isRight === isAll ? `Key terms found: ${hits} of ${found.length}.` : "You marked this one yourself.";
    verdict.textContent = `${basis} ${isRight ? "Well done!" : "Read it again. It will come back."}`;
    verdict.classList.toggle("right", isRight);
    overrule.textContent = isRight ? "Count it as wrong" : "My words mean the same";
  }

  mark(isAll);
  return create(
    "div",
    {},
    create("div", { role: "status" }, verdict),
    sentence,
    words && paragraph("own-words", create("small", {}, "You wrote"), words),
    ...meaningOf(card),
    actions(button("Next", next, "primary"), words && overrule),
    words && paragraph("guide", "This check is a guide. It looks for words, so compare the meaning yourself."),
  );
}

/** What goes under the card's title. @type {(card: Card, stage: number, next: () => void) => HTMLElement} */
export function turnOf(card, stage, next) {
  if (!stage) {
    const read = () => {
      record(card, { at: now(), score: null, dealt: true });
      next();
    };
    return create("div", {}, sentenceOf(card), ...meaningOf(card), actions(button("I have read it", read, "primary")));
  }
  const task = stage === 1 ? blanks(card) : memory(card);
  const hint = button("Hint", () => {
    const terms = card.terms.map(([term]) => term).sort((a, b) => a.localeCompare(b));
    const bank = paragraph("word-bank tinted", "Use these: ", ...terms.map((term) => create("span", {}, term)));
    holdTaps();
    hint.parentElement?.before(bank);
    hint.remove();
    focusOn(bank);
  });
  const check = create("button", { className: "button primary" }, "Check");
  const form = create("form", {}, ...task.nodes, actions(check, stage === 1 && hint));
  form.onsubmit = (event) => {
    event.preventDefault();
    const shown = reply(card, task, next);
    form.replaceWith(shown);
    moveTo(shown, shown.parentElement ?? shown);
  };
  return form;
}
