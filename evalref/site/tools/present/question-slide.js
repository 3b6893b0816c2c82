// A question on the projector. Its stem stays in sight while the parts take their turns.
import { groupsOf, numbersOf, offersChoice, spanOf } from "../../engine/marking/alternatives.js";
import { rightOf, withLetters } from "../../engine/question.js";
import { count, create, half, html, paragraph } from "../../ui/elements.js";
import { findAll } from "../../ui/find.js";
import { goneWords, offerWords } from "../../ui/question/pieces.js";
import { fit, makeRoom } from "./fit.js";
import { optionsOf, revealOf } from "./reveal.js";

/** @import {Question} from "../../engine/question.js" */
/** @import {Slide} from "./deck.js" */

/** A part as it is asked, lettered as in print. @type {(question: Question, position: number) => HTMLElement} */
function askOf({ parts }, position) {
  const part = withLetters(parts)[position];
  const marks = parts.length > 1 && create("small", {}, `[${half(part.marks)}]`);
  const prompt = part.prompt && paragraph("asks", html("", `${part.prompt}&nbsp;`, "span"), marks);
  return create("div", {}, prompt, optionsOf(part));
}

/** Each step of a part draws itself, and gives what is new and what may give way. @type {(question: Question, position: number) => Step[]} */
function stepsOf(question, position) {
  const part = question.parts[position];
  const ask = askOf(question, position);
  const { node, lines, blocks } = revealOf(part, question.swapped?.[position]);
  const options = findAll(ask, ".offered > *");
  const key = options[rightOf(part)];
  const wrong = options.filter((option) => option !== key);

  /** @param {number} shown How many lines. */
  function draw(shown) {
    lines.forEach((line, i) => (line.hidden = i >= shown));
    for (const block of findAll(node, ":scope > *"))
      block.hidden = !lines.slice(0, shown).some((line) => block.contains(line));
    for (const option of wrong) option.hidden = false;
    key?.classList.toggle("key", shown > 0);
    const older = blocks.filter((block) => !block.hidden && !block.contains(lines[shown - 1]));
    const news = shown ? [shown === 1 && key, lines[shown - 1]] : [ask];
    return {
      nodes: [ask, node],
      spare: [...(shown && key ? [wrong] : []), ...older.map((block) => [block])],
      words: news.map((one) => (one ? one.textContent : "")).join(" "),
    };
  }
  return Array.from({ length: lines.length + 1 }, (_, shown) => ({
    draw: () => draw(shown),
    isLast: shown === lines.length,
  }));
}

/** @typedef {{draw: () => {nodes: HTMLElement[], spare: HTMLElement[][], words: string}, isLast: boolean}} Step */

/** All the parts together, so that the class can work through them before any answer shows. @type {(question: Question) => Step} */
function overviewOf(question) {
  const all = create("div", { className: "overview" }, ...question.parts.map((_, i) => askOf(question, i)));
  return { draw: () => ({ nodes: [all], spare: [], words: all.textContent }), isLast: false };
}

/** @type {(question: Question, name: string, choice: string) => Slide} */
function slideOf(question, name, choice) {
  const steps = question.parts.flatMap((_, i) => stepsOf(question, i));
  if (question.parts.length > 1) steps.unshift(overviewOf(question));
  const words = html("words", question.stem);
  const tables = create("div", { className: "tables" }, ...findAll(words, "table"));
  findAll(words, ".wide").forEach((wrapper) => wrapper.remove());
  const work = create("div", { className: "work" });
  const board = create("div", { className: "panes" }, words, tables, work);
  const header = create(
    "header",
    {},
    create("h2", {}, `Question ${name}`),
    paragraph("", choice),
    create("b", {}, count(question.marks, "mark")),
  );

  /** @param {Step} step */
  function draw(step) {
    const { nodes, spare, words } = step.draw();
    if (work.firstChild !== nodes[0]) work.replaceChildren(...nodes);
    return { words, lost: makeRoom(board, spare) };
  }
  return {
    name,
    node: create("section", { className: "slide", "data-id": question.id }, header, board),
    last: steps.length - 1,
    fit: () =>
      fit(
        board,
        steps.map((step) => () => draw(step).lost),
      ),
    show: (step) => (step ? "" : `${header.innerText} ${words.textContent} `) + draw(steps[step]).words,
    answerAfter: (step) => steps.findIndex(({ isLast }, i) => isLast && i > step),
  };
}

/** @type {(ids: string[], questions: Map<string, Question>) => Slide[]} */
export function questionSlides(ids, questions) {
  const numbers = numbersOf(ids);
  const nameOf = (/** @type {string} */ id) => numbers.get(id) ?? "";
  return groupsOf(ids).flatMap((group) => {
    const offer = offersChoice(group) && `Questions ${spanOf(ids, group)}: answer ${offerWords(group)}`;
    return group.places.flatMap((place) =>
      place.map((id) => {
        const [question, name] = [questions.get(id), nameOf(id)];
        const or = place.length > 1 && `Answer ${place.map(nameOf).join(" OR ")}`;
        if (question) return slideOf(question, name, [offer, or].filter(Boolean).join(". "));
        return { name, node: create("section", { className: "slide notice" }, paragraph("", goneWords(name))) };
      }),
    );
  });
}
