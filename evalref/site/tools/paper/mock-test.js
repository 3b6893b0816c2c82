// The mock test page: start, write, mark the written answers, see the result. The address holds the paper's code.
import {
  counting,
  groupsOf,
  numbersOf,
  offersChoice,
  placeNumber,
  placesOf,
  spanOf,
} from "../../engine/marking/alternatives.js";
import { codeOf, draw, idsOf, paperName, shapeOf, titleOf } from "../../engine/paper.js";
import { isWritten, markParts, sum, totalOf } from "../../engine/question.js";
import { sittingsOf } from "../../engine/sittings.js";
import { showMark } from "../../ui/answer.js";
import { announce, button, count, create, half, link, paragraph } from "../../ui/elements.js";
import { find, findAll } from "../../ui/find.js";
import { actions, copyButton, failed, fault, moveTo, NOT_SAVING, ready } from "../../ui/question/controls.js";
import { goneWords, offerWords } from "../../ui/question/pieces.js";
import { asked, gone, marked, showCautions } from "../../ui/question/sat.js";
import { soon } from "../../ui/storage/later.js";
import { loadMarker, marker } from "../../ui/storage/marker.js";
import { facts, isSaving, record } from "../../ui/storage/progress.js";
import { catalogue, loadPaper } from "../../ui/storage/questions.js";
import { sittingOf, ticksName } from "../../ui/storage/sitting.js";
import { loadMessage } from "./paper-loading.js";
import { addressOf, paperList } from "./paper-list.js";
import { report } from "./paper-report.js";

/** @import {Group} from "../../engine/marking/alternatives.js" */
/** @import {Question} from "../../engine/question.js" */

const MINUTE = 60_000;
const tool = find(document, ".mock-test");
const [cover, stage] = findAll(tool, ":scope > *");
/** @type {import("../../engine/paper.js").Exam} */
const exam = JSON.parse(tool.dataset.exam ?? "");
const query = new URLSearchParams(location.search);
let title = titleOf(query.get("title"));
/** @type {string[]} */
let ids;
/** @type {ReturnType<typeof shapeOf>} */
let shape;
/** @type {ReturnType<typeof sittingOf>} */
let sitting;
/** Those of the paper's questions that the site still has. @type {Question[]} */
let questions;
/** @type {typeof import("./paper-message.js")} */
let message;
let clock = 0;

/** @param {{id: string}} question */
const numberOf = ({ id }) => numbersOf(ids).get(id) ?? "";
/** The questions for each place in the paper. A place whose questions have all gone has none. */
const places = () => placesOf(ids).map((place) => questions.filter(({ id }) => place.includes(id)));
/** @param {Question} question */
const hasWritten = ({ parts }) => parts.some(isWritten);
/** @param {Question} question */
const blankParts = (question) =>
  sitting.answersTo(question).flatMap(({ texts }, i) => (texts.every((text) => text.trim()) ? [] : question.parts[i]));
/** @param {Question} question */
const marksOf = (question) => markParts(question, sitting.answersTo(question), marker().markAll);
/** @param {Question} question */
const isAnswered = (question) => !blankParts(question).length;
/** @param {Question} question */
const standingOf = (question) => ({
  earned: totalOf(marksOf(question)).earned,
  tried: sitting.answersTo(question).filter(({ texts, ticks }) => ticks || texts.some(Boolean)).length,
});
/** The questions that count towards the total. */
function counted() {
  const chosen = counting(ids, new Map(questions.map((question) => [question.id, standingOf(question)])));
  return questions.filter(({ id }) => chosen.includes(id));
}
/** The places in a group that have a question which passes `test`. @type {(group: Group, test: (question: Question) => boolean) => string[][]} */
const placesWith = ({ places }, test) =>
  places.filter((place) => questions.some((question) => place.includes(question.id) && test(question)));
const newPaper = () => link("practice/mock-test/", "New paper", "button primary next");
const copy = () => copyButton(() => addressOf({ ids, title }));

/** A sitting makes one attempt at each question, dated by its handing in. An alternative that does not count is seen, not missed. */
function keep(those = questions) {
  const scored = counted().filter((question) => !hasWritten(question) || sitting.stage() === "done");
  for (const question of those) {
    const score = scored.includes(question) ? standingOf(question).earned / question.marks : null;
    const mixed = questions.some(({ lesson }) => lesson !== question.lesson);
    record(question, { at: Number(sitting.fact("handed")?.at) + ids.indexOf(question.id), score, mixed });
  }
}

const keepTotal = () => sitting.set("done", totalOf(counted().flatMap(marksOf)));

/** @type {(question: Question, changed?: (question: Question) => void) => HTMLElement} */
const withMarks = (question, changed) =>
  marked(question, numberOf(question), sitting.answersTo(question), (part, ticks) => {
    sitting.setAnswer(ticksName(question.id, part), ticks);
    changed?.(question);
  });

function advance() {
  show();
  moveTo(find(stage, "h2"), stage);
}

/** @param {"pupil" | "timer"} by */
function handIn(by) {
  if (sitting.stage() === "writing") {
    sitting.set("handed", by);
    if (!questions.some(hasWritten)) keepTotal();
    keep();
  }
  advance();
}

/** @param {HTMLElement[]} nodes One for each question. */
function inSections(nodes) {
  const byId = new Map(questions.map(({ id }, i) => [id, nodes[i]]));
  return shape.sections.flatMap((section) => [
    create("h2", {}, section.title),
    ...(sitting.stage() === "writing" && section.advice ? [paragraph("", section.advice)] : []),
    ...section.groups.flatMap((group) => [
      ...offer(group),
      ...group.places.flatMap((place) => eitherOf(place.map((id) => byId.get(id) ?? gone(numberOf({ id }))))),
    ]),
  ]);
}

/** @param {Group} group */
function offer(group) {
  if (!offersChoice(group)) return [];
  const best = group.any > 1 ? `${group.any} count` : "one counts";
  const rule =
    sitting.stage() === "writing"
      ? `answer ${offerWords(group)}. If you try more, your best ${best}.`
      : `only your best ${best}.`;
  return [paragraph("or", `Questions ${spanOf(ids, group)}: ${rule}`)];
}

/** @param {HTMLElement[]} nodes One place's questions. */
function eitherOf(nodes) {
  if (nodes.length < 2) return nodes;
  const [first, ...others] = nodes;
  const rule = sitting.stage() === "writing" ? "Answer one of these." : "Only the better of these counts.";
  return [paragraph("or", rule), first, ...others.flatMap((node) => [paragraph("or", "OR"), node])];
}

/** @param {number} endsAt */
function timer(endsAt) {
  const face = create("b", { role: "timer" });
  function tick() {
    const left = Math.ceil((endsAt - Date.now()) / 1000);
    if (left <= 0) return handIn("timer");
    face.textContent = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")} left`;
    if (left <= 5 * 60 && !face.className) announce(`${count(Math.ceil(left / 60), "minute")} left.`);
    face.className = left <= 5 * 60 ? "late" : "";
  }
  clock = setInterval(tick, 500);
  queueMicrotask(tick);
  return face;
}

/** @param {HTMLElement[]} nodes One for each question. */
function askToHandIn(nodes) {
  // A written answer may be on paper, so a blank one is no cause for a warning.
  const isDone = (/** @type {Question} */ question) => blankParts(question).every(isWritten);
  const left = groupsOf(ids).flatMap((group) => {
    const done = placesWith(group, isDone);
    const open = done.length < group.any ? placesWith(group, () => true).filter((place) => !done.includes(place)) : [];
    const numbers = open.map(([id]) => `${placeNumber(ids, id)}`);
    return offersChoice(group) && open.length ? numbers.join(" or ") : numbers;
  });
  const doubts = nodes.map((node) => showCautions(node));
  const doubtful = questions.filter((_, i) => doubts[i].length).map(numberOf);
  const warnings = [
    left.length && `Not finished: question ${left.join(", ")}.`,
    doubtful.length && `Check how you wrote your answer: question ${doubtful.join(", ")}.`,
  ].filter(Boolean);
  if (!warnings.length || confirm(`${warnings.join(" ")} Hand in the paper anyway?`)) handIn("pupil");
  else doubts.flat()[0]?.focus();
}

function writing() {
  const answered = create("span");
  const warning = paragraph("warning", NOT_SAVING);
  function update() {
    const done = groupsOf(ids).map((group) => Math.min(group.any, placesWith(group, isAnswered).length));
    answered.textContent = `${sum(done)} of ${shape.questions} answered`;
    warning.hidden = isSaving();
  }
  const nodes = questions.map((question) => asked(question, numberOf(question), sitting.answersTo(question)));
  nodes.forEach((node) => showCautions(node));
  // Not on leaving the box: a warning that appeared then would move the next control from under the finger.
  stage.onclick = () => void showCautions(stage, document.activeElement);
  stage.onkeyup = ({ key }) => void showCautions(stage, key === "Enter" ? null : document.activeElement);
  stage.oninput = ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    sitting.setAnswer(control.name, control.value);
    if (control.dataset.answer) showMark(control, null);
    update();
  };
  update();
  const ends = sitting.fact("ends");
  return [
    paragraph("paper-name", paperName(sitting.name(), title)),
    paragraph("status pinned no-print", answered, ends && timer(ends.value)),
    warning,
    ...inSections(nodes),
    actions(button("Hand in", () => askToHandIn(nodes), "primary next")),
  ];
}

function marking() {
  const written = counted().flatMap(({ parts }) => parts.filter(isWritten)).length;
  function finish() {
    keepTotal();
    keep();
    advance();
  }
  return [
    create("h2", {}, sitting.fact("handed")?.value === "timer" ? "Time is up" : "Handed in"),
    paragraph(
      "",
      written && `One step is left: mark your ${count(written, "written answer")}. Your words can differ from ours.`,
    ),
    ...places().flatMap((place) => eitherOf(place.filter(hasWritten).map((question) => withMarks(question)))),
    actions(button("See my result", finish, "primary next")),
  ];
}

function done() {
  const [summary, papers] = [create("div"), create("div")];
  const listPapers = () => papers.replaceChildren(paperList());
  const sending = message.messageBox({ ids, title, sitting, questions, marksOf, counted }, listPapers, retake);
  function update() {
    summary.replaceChildren(report(counted().flatMap(marksOf), catalogue.lessons));
    sending.update();
    listPapers();
  }
  /** @param {Question} question */
  function changed(question) {
    const rivals = groupsOf(ids).flatMap(({ places }) => (places.flat().includes(question.id) ? places.flat() : []));
    keep(questions.filter(({ id }) => rivals.includes(id)));
    keepTotal();
    update();
  }
  function retake() {
    sitting.sitAgain();
    history.replaceState(null, "", addressOf({ ids, title }));
    show();
    moveTo(cover);
  }
  // Merely looking at a paper that has lost a question leaves its stored total as it was.
  if (questions.length === numbersOf(ids).size || !sitting.fact("done")?.value) keepTotal();
  update();
  return [
    // A paper with a title was set by a teacher, who is waiting for the result.
    ...(title ? [sending.node, summary] : [summary, sending.node]),
    actions(newPaper(), copy()),
    paragraph(
      "",
      "Your marked paper is below. What you missed will come back in ",
      link("practice/?topic=missed", "Practice"),
      ".",
    ),
    ...inSections(questions.map((question) => withMarks(question, changed))),
    actions(newPaper(), button("Sit this again", retake)),
    papers,
  ];
}

function show() {
  clearInterval(clock);
  stage.oninput = stage.onclick = stage.onkeyup = null;
  const reached = sitting.stage();
  cover.hidden = Boolean(reached);
  find(cover, "h2").textContent = paperName(sitting.name(), title);
  stage.replaceChildren(...(reached ? { writing, marking, done }[reached]() : [paperList()]));
  ready(tool);
}

/** @param {Node[]} nodes */
function stop(...nodes) {
  cover.hidden = true;
  stage.replaceChildren(...nodes);
  ready(tool);
}

const load = () => Promise.all([loadPaper(ids), loadMarker(), loadMessage()]);

/** Load the paper's questions, then call `next`. @type {(next: () => void) => Promise<void>} */
const open = (next) =>
  load().then(
    ([loaded, , module]) => {
      message = module;
      questions = [...loaded.values()];
      next();
    },
    () => stop(failed(() => open(next))),
  );

function begin() {
  if (sitting.stage()) return show(); // Another tab began it.
  sitting.set("ids", ids);
  if (title) sitting.set("title", title);
  if (cover.querySelector(":checked")) sitting.set("ends", Date.now() + shape.minutes * MINUTE);
  advance();
}

/** The browser cannot restore the pupil's place, because the questions arrive after the page. */
function resume() {
  show();
  const latest = sitting.stage() === "writing" && questions.filter(isAnswered).at(-1);
  const place = document.getElementById(location.hash.slice(1) || (latest ? `q${numberOf(latest)}` : ""));
  if (place) (place.closest(".posed") ?? place).scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
}

function fillCover() {
  const rows = [...shape.sections, { ...shape, title: "In all" }].map(({ title, offered, questions, marks }) => [
    title,
    questions < offered ? `${questions} of ${offered}` : `${questions}`,
    half(marks),
  ]);
  const [header] = findAll(cover, "tr");
  find(cover, "tbody").replaceChildren(
    header,
    ...rows.map((row) => create("tr", {}, ...row.map((text) => create("td", {}, text)))),
  );
  find(cover, "table").after(
    ...[...numbersOf(ids)].flatMap(([id, number]) =>
      catalogue.listings.has(id) ? [] : paragraph("warning", goneWords(number)),
    ),
  );
  find(cover, ".timed span").textContent = `Use a timer (${count(shape.minutes, "minute")})`;
  const start = Object.assign(find(cover, "button"), { disabled: !shape.questions });
  start.onclick = () => {
    start.textContent = "Loading…";
    open(begin).then(() => (start.textContent = "Start"));
  };
  start.after(copy());
}

/** A paper that was started under this seed keeps its questions, even if the site has changed. @param {string} seed */
function codeOfSeed(seed) {
  const started = sittingsOf(facts()).filter(({ paper, code }) => paper === seed && code);
  return (
    (started.find(({ id }) => id === query.get("sitting")) ?? started[0])?.code ??
    codeOf(draw(exam, catalogue.listings, seed))
  );
}

function start() {
  const seed = query.get("seed")?.trim() || history.state?.seed;
  const found = idsOf(query.get("paper") ?? codeOfSeed(seed ?? `${Math.random()}`), catalogue.listings);
  if (!found)
    return stop(
      fault("This paper’s link is cut short or damaged. Ask for the whole link again.", newPaper()),
      paperList(),
    );
  ids = found;
  shape = shapeOf(ids, catalogue.listings, exam);
  sitting = sittingOf(codeOf(ids), query.get("sitting"), seed);
  title ||= titleOf(sitting.fact("title")?.value);
  history.replaceState({ seed }, "", addressOf({ ids, title }, query.get("sitting")) + location.hash);
  fillCover();
  sitting.watch(() => (sitting.stage() && !questions ? open(show) : show()));
  if (sitting.stage()) return open(resume);
  show();
  soon(load); // While the pupil reads the cover.
}

start();
