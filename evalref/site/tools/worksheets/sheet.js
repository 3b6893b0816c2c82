// One printed sheet: its heading, its code, and its questions in their sections.
import { numbersOf, offersChoice, OR, spanOf } from "../../engine/marking/alternatives.js";
import { queryOf, shapeOf } from "../../engine/paper.js";
import { count, create, half, link, paragraph } from "../../ui/elements.js";
import { goneWords, offerWords } from "../../ui/question/pieces.js";
import { blank, VIEWS, worth } from "../../ui/question/printed.js";
import { catalogue } from "../../ui/storage/questions.js";
import { traits } from "../builder/stock.js";

/** @import {Question} from "../../engine/question.js" */
/** @typedef {{ids: string[], title: string, label: string, code: string, isTest: boolean}} Sheet A test has a time and sections. */
/** @typedef {ReturnType<typeof shapeOf>} Shape */

const SUBJECT = "Class X · Artificial Intelligence · Unit 3";
const UNTITLED = "Evaluating models";
const KEYS = new Map([
  ["key", "Marking scheme"],
  ["answers", "Answers"],
]);
const MARKING = "Accept any equal form. If a wrong number is then used correctly, take off its mark only once.";
const [{ exam }, { listings }] = [traits, catalogue];
// How to give a number holds for every section, so it is said once, at the top.
const NUMBERS = exam.sections[0].advice;

/** @param {string[]} ids */
export const shapeFor = (ids) => shapeOf(ids, listings, exam);
/** @type {(ids: string[], shape: Shape) => boolean} */
const hasChoice = (ids, { questions, offered }) => ids.includes(OR) || questions < offered;

/** @type {(sheet: Sheet, shape: Shape, hasRoom: boolean) => HTMLElement[]} */
function pupilsTop({ ids, isTest }, shape, hasRoom) {
  const { questions, offered, marks, minutes } = shape;
  const rules = [
    questions < offered && `Answer ${questions} of the ${offered} questions, as the paper directs.`,
    ids.includes(OR) && "Where you see OR, answer only one.",
    "Marks are in square brackets.",
    hasRoom
      ? "Where there are options, circle one letter."
      : "Write on your own paper. Where there are options, give one letter.",
    "Show each formula and your working.",
    NUMBERS,
  ].flatMap((rule) => rule || []);
  const names = paragraph(
    "blanks",
    ...["Name", "Class", "Roll no.", ...(hasRoom ? [`Marks (of ${half(marks)})`] : [])].map(blank),
  );
  if (!isTest) return [names, paragraph("rules", rules.join(" "))];
  const terms = [`Time: ${count(minutes, "minute")}`, SUBJECT, `Maximum marks: ${half(marks)}`];
  return [
    paragraph("terms", ...terms.map((term) => create("span", {}, term))),
    names,
    paragraph("rules", create("b", {}, "General instructions:"), ...rules.map((rule, i) => ` (${i + 1})\u00a0${rule}`)),
  ];
}

/** @type {(sheet: Sheet, shape: Shape) => HTMLElement[]} */
const teachersTop = ({ ids }, shape) => [
  paragraph(
    "rules",
    `Out of ${count(shape.marks, "mark")}. ${MARKING}`,
    hasChoice(ids, shape) && " If a pupil answers more than a choice asks for, the best answers count.",
  ),
];

/** Every sheet is a paper, so the other views can open it. @param {Sheet} sheet */
function openings(sheet) {
  const pages = { "practice/mock-test/": "Link for pupils", "teachers/present/": "Project", "teachers/paper/": "Edit" };
  return paragraph(
    "openings no-print",
    ...Object.entries(pages).map(([page, text]) => link(page + queryOf(sheet), text)),
  );
}

/**
 * What comes before a question is in one block with it, so that a page never ends on a heading or an OR.
 * @type {(sheet: Sheet, shape: Shape, questions: Map<string, Question>, view: string) => HTMLElement[]}
 */
function blocks({ ids, isTest }, { sections }, questions, view) {
  const numbers = numbersOf(ids);
  /** @type {HTMLElement[][]} */
  const [made, before] = [[], []];
  for (const { title, advice, marks, groups } of sections) {
    if (isTest && sections.length > 1) {
      before.push(create("h3", {}, title, " ", worth(count(marks, "mark"))));
      if (advice && advice !== NUMBERS && !KEYS.has(view)) before.push(paragraph("advice", advice));
    }
    for (const group of groups) {
      // The numbers are needed only where the section has other questions too.
      const range = groups.length > 1 ? ` (${spanOf(ids, group)})` : "";
      if (offersChoice(group)) before.push(paragraph("offer", `Answer ${offerWords(group)} questions${range}.`));
      for (const place of group.places)
        place.forEach((id, i) => {
          const [question, number] = [questions.get(id), numbers.get(id) ?? ""];
          const task = question ? VIEWS[view](question, number) : paragraph("task gone", goneWords(number));
          made.push(create("div", { className: "block" }, ...before.splice(0), i && paragraph("or", "OR"), task));
        });
    }
  }
  return made;
}

/** @type {(sheet: Sheet, questions: Map<string, Question>, view: string) => HTMLElement} */
export function printed(sheet, questions, view) {
  const [shape, key] = [shapeFor(sheet.ids), KEYS.get(view)];
  const heading = create("h2", {}, key && `${key}: `, sheet.title || UNTITLED);
  const top = key ? (view === "key" ? teachersTop(sheet, shape) : []) : pupilsTop(sheet, shape, view === "sheets");
  const label = paragraph(
    "label",
    create("b", {}, sheet.label),
    " ",
    create("span", {}, "Key code ", create("span", { className: "code" }, sheet.code)),
  );
  const tasks = create("div", { className: "tasks" }, ...blocks(sheet, shape, questions, view));
  // Browsers repeat a table's head on every page that it covers.
  const table = create(
    "table",
    { className: "pages", role: "presentation" },
    create("thead", {}, create("tr", {}, create("td", {}, label))),
    create("tbody", {}, create("tr", {}, create("td", {}, create("header", {}, heading, ...top), tasks))),
  );
  return create("section", { className: `sheet ${sheet.isTest ? "unit-test" : ""}` }, openings(sheet), table);
}
