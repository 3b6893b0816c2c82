// What to reteach: the hardest questions, the commonest wrong options and the named mistakes.
import { queryOf } from "../../engine/paper.js";
import { bareLetter, letterOf, rightOf } from "../../engine/question.js";
import { mistakeHash } from "../../engine/results/answers.js";
import { followUp, NO_LESSON, percentOf } from "../../engine/results/tally.js";
import { count, create, dotted, html, link, paragraph } from "../../ui/elements.js";
import { find } from "../../ui/find.js";
import { folded, optionLabel } from "../../ui/question/pieces.js";
import { catalogue } from "../../ui/storage/questions.js";
import { lessonLink, rollsText } from "./words.js";

/** @import {Column, Tally} from "../../engine/results/tally.js" */
/** @import {Child} from "../../ui/elements.js" */

// Of each list, so many are on show, and go into the follow-up paper.
const TOP = 3;
/** @type {Record<string, [title: string, address?: string]>} */
const named = JSON.parse(find(document, "[data-mistakes]").dataset.mistakes ?? "");
const NAMES = new Map(Object.keys(named).map((name) => [mistakeHash(name), name]));

/** @type {(data: Record<string, unknown>, figure: string, unit: string, title: Child, ...rest: Child[]) => HTMLElement} */
const finding = (data, figure, unit, title, ...rest) =>
  create(
    "li",
    { className: "card finding", ...data },
    create("header", {}, create("h4", {}, title), paragraph("figure", create("b", {}, figure), " ", unit)),
    ...rest,
  );

/** Its words, with the class's marks for each part if it has several. @param {Column} column */
function wordsOf({ question, parts, isChanged }) {
  if (!question) return [paragraph("", "This question is no longer on this site.")];
  const rows = question.parts.map(({ prompt }, i) =>
    create("li", {}, html("", prompt, "span"), parts[i].marks && create("b", {}, `${percentOf(parts[i])}%`)),
  );
  return [
    html("stem", question.stem),
    rows.length > 1 ? create("ul", { className: "by-part" }, ...rows) : html("", question.parts[0].prompt),
    isChanged && paragraph("aside", "This question has changed since some pupils answered it."),
  ];
}

/** How many chose each option, if the question is one choice. @type {(column: Column, wrong: Tally["options"]) => Child} */
function optionCounts(column, wrong) {
  const [{ options = [] } = {}, second] = column.question?.parts ?? [];
  const rows = options.map((option, i) => {
    const pupils = option.right ? column.parts[0].rights : wrong.find(({ chosen }) => chosen === option)?.pupils;
    const words = optionLabel(option, i) + (option.right ? " <strong>(right)</strong>" : "");
    return create("li", {}, html("", words, "span"), create("b", {}, `${pupils ?? 0}`));
  });
  return (
    !second &&
    rows.length &&
    create("ul", { className: "by-part", "aria-label": "Pupils who chose each option" }, ...rows)
  );
}

/** @type {(column: Column, wrong: Tally["options"]) => HTMLElement} */
function hardQuestion(column, wrong) {
  const { number, question, parts, pupils, blank, self, isChoice } = column;
  const lost = parts.map(({ earned, marks }) => marks - earned);
  const weakest = question?.parts[lost.indexOf(Math.max(...lost))];
  const met = `${count(pupils, "pupil")} ${isChoice ? "chose it" : "had it"}`;
  return finding(
    { "data-hard": number, "data-percent": percentOf(column), "data-pupils": pupils },
    `${percentOf(column)}%`,
    "of the marks",
    `Question ${number}`,
    ...wordsOf(column),
    optionCounts(column, wrong),
    paragraph("aside", dotted(met, blank && `${blank} left it blank`, self && "self-marked")),
    lessonLink(weakest?.lesson ?? NO_LESSON),
  );
}

/** @param {Tally["options"][number]} wrong */
function wrongOption({ column: { number, question, pupils: asked }, part, option, chosen, lesson, pupils }) {
  const { prompt = "", options = [] } = question?.parts[part] ?? {};
  const key = rightOf({ options });
  return finding(
    { "data-wrong-option": bareLetter(option), "data-number": number, "data-part": part, "data-pupils": pupils },
    `${pupils}`,
    `of ${asked} chose ${letterOf(option)}`,
    `Question ${number}`,
    ...(question && chosen
      ? [
          html("stem", question.stem + prompt),
          html("chosen tinted wrong", optionLabel(chosen, option), "p"),
          html("aside", chosen.why, "p"),
          key >= 0 && html("aside", `The answer is ${letterOf(key)} ${options[key].text}`, "p"),
        ]
      : [paragraph("", "This option has since changed, or left the site.")]),
    lessonLink(lesson),
  );
}

/** @param {Tally["mistakes"][number]} mistake */
function namedMistake({ hash, rolls, columns, lesson }) {
  const name = NAMES.get(hash) ?? "";
  const [title, address] = named[name] ?? ["A mistake that this site no longer names"];
  const numbers = [...columns].sort((a, b) => a.place - b.place).map(({ number }) => number);
  return finding(
    { "data-mistake": name, "data-pupils": rolls.length },
    `${rolls.length}`,
    rolls.length > 1 ? "pupils" : "pupil",
    address ? link(address, title) : title,
    paragraph("aside", `${numbers.length > 1 ? "Questions" : "Question"} ${numbers.join(", ")} · ${rollsText(rolls)}`),
    lessonLink(lesson),
  );
}

/** @type {(heading: string, items: HTMLElement[]) => Child[]} */
function ranked(heading, items) {
  const list = (/** @type {HTMLElement[]} */ those) => create("ol", { className: "findings" }, ...those);
  if (!items.length) return [];
  const more = items.slice(TOP);
  return [
    create("h3", {}, heading),
    list(items.slice(0, TOP)),
    more.length && folded(`${more.length} more`, list(more)),
  ];
}

/** @type {(tally: Tally, ids: string[], title: string) => HTMLElement} */
export function reteach({ hardest, options, mistakes }, ids, title) {
  const weak = [hardest, options.map(({ column }) => column), mistakes.map(({ columns }) => columns[0])];
  const next = followUp(
    catalogue.listings,
    weak.flatMap((columns) => columns.slice(0, TOP).map(({ id }) => id)),
    ids,
  );
  const address = `teachers/paper/${queryOf({ ids: next, title: `Follow-up: ${title}` })}`;
  return create(
    "section",
    { id: "reteach" },
    create("h2", {}, "What to reteach"),
    !hardest.length && paragraph("", "No question lost a mark."),
    next.length &&
      paragraph(
        "follow-up no-print",
        link(address, "Make a follow-up paper", "button primary"),
        create("span", { className: "aside" }, `${count(next.length, "question")} like the ones below`),
      ),
    ...ranked(
      "Hardest questions",
      hardest.map((column) => hardQuestion(column, options)),
    ),
    ...ranked("Commonest wrong options", options.map(wrongOption)),
    ...ranked("Named mistakes", mistakes.map(namedMistake)),
  );
}
