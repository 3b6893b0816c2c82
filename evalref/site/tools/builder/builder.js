// Build a paper. The address holds the paper and its title, and each change is a step in the browser's history.
import { withAdded } from "../../engine/builder/blocks.js";
import { compose, swapFor, usualWish } from "../../engine/builder/compose.js";
import { MOST_QUESTIONS } from "../../engine/facts.js";
import { numbersOf, SIGNS } from "../../engine/marking/alternatives.js";
import { idsOf, LONGEST_TITLE, queryOf, shapeOf, titleOf } from "../../engine/paper.js";
import { announce, count, say } from "../../ui/elements.js";
import { find } from "../../ui/find.js";
import { moveTo } from "../../ui/question/controls.js";
import { showAdded, startSearch } from "./adding.js";
import { followTo, showDraft } from "./draft.js";
import { showOutputs } from "./outputs.js";
import { stock } from "./stock.js";
import { earlyWish, showWish, startWish } from "./wish.js";

/** @import {Wish} from "../../engine/builder/compose.js" */
/**
 * What a step in the history holds besides its address. `lack` is the marks that the wish's lessons came to, if too few.
 * @typedef {{wish?: Wish, canUndo?: boolean, isTyping?: boolean, isEdited?: boolean, lack?: number}} Step
 */

const DAMAGED =
  "This link is cut short or damaged, so its paper cannot be opened. Ask for the link again, or tap New questions.";
const { listings, exam } = stock;
const tool = find(document, "#builder");
/** @type {(name: string) => HTMLInputElement} */
const control = (name) => find(tool, `[name=${name}]`);
/** @returns {Step} */
const step = () => history.state ?? {};
const luck = () => `${Math.random()}`;
/** The questions that she has swapped away. @type {string[]} */
const seen = [];
/** None, if the link is damaged. @type {string[]} */
let ids = [];
/** @type {Wish} */
let wish;

const paper = () => ({ ids, title: titleOf(control("title").value) });

/** The wish that a paper from elsewhere comes closest to. @returns {Wish} */
function wishOf() {
  const { marks } = shapeOf(ids, listings, exam);
  const lessons = stock.order.filter((lesson) => ids.some((id) => listings.get(id)?.lesson === lesson));
  const totals = Object.keys(stock.shapes).map(Number);
  const [total] = totals.sort((a, b) => Math.abs(a - marks) - Math.abs(b - marks));
  return lessons.length ? { lessons, total, hasChoice: ids.some((id) => SIGNS.includes(id)) } : usualWish(stock);
}

function faultOf() {
  if (!ids.length) return DAMAGED;
  const { lack } = step();
  if (!lack) return "";
  const these = wish.lessons.length > 1 ? "These lessons hold" : "This lesson holds";
  return `${these} questions for only ${count(lack, "mark")}, not ${wish.total}. Tick another lesson, or choose fewer marks.`;
}

async function show() {
  const { marks, minutes, questions, offered } = shapeOf(ids, listings, exam);
  find(tool, ".tally-bar b").textContent = `${count(marks, "mark")} · about ${minutes} min`;
  find(tool, ".tally-bar small").textContent =
    questions < offered ? `${questions} of ${offered} questions count` : count(questions, "question");
  control("undo").disabled = !step().canUndo;
  showWish(wish, faultOf());
  showOutputs(paper());
  showAdded(ids);
  tool.setAttribute("aria-busy", "true");
  if (await showDraft(ids, { edit, swap, redraw: show })) tool.setAttribute("aria-busy", "false");
}

function open() {
  const asked = new URLSearchParams(location.search);
  ids = idsOf(asked.get("paper") ?? "", listings) ?? [];
  control("title").value = titleOf(asked.get("title"));
  wish = step().wish ?? wishOf();
  show();
}

/** @type {(next: string[], notes: Step) => void} */
function go(next, notes) {
  ids = next;
  history.pushState({ wish, canUndo: true, ...notes }, "", queryOf(paper()));
  show();
}

/** @param {(ids: string[]) => string[] | undefined} change */
function edit(change) {
  const next = change(ids);
  if (!next?.length || `${next}` === `${ids}`) return;
  if (next.length > MOST_QUESTIONS) say("This paper can hold no more.");
  else go(next, { isEdited: true });
}

/** @param {string} id */
function swap(id) {
  const model = listings.get(id);
  if (!model || !ids.includes(id)) return;
  const other = swapFor(stock, { ids, lessons: wish.lessons, seen }, model, luck());
  if (!other) return say(`No other ${model.marks}-mark question is left.`);
  seen.push(id);
  followTo(other);
  edit((now) => now.map((each) => (each === id ? other : each)));
  announce(`Question ${numbersOf(ids).get(other)} is swapped.`);
}

/** @param {Wish} wished */
function grant(wished) {
  if (!wished.lessons.length) return showWish(wished, "Tick at least one lesson. Until then the paper stays as it is.");
  if (step().isEdited ?? !step().wish) say("New paper. Undo brings yours back.");
  wish = wished;
  const next = compose(stock, wish, luck());
  const { marks } = shapeOf(next, listings, exam);
  go(next, { lack: marks < wish.total ? marks : 0 });
}

function retitle() {
  if (!ids.length) return;
  // A run of typing is one step.
  history[step().isTyping ? "replaceState" : "pushState"](
    { ...step(), canUndo: true, isTyping: true },
    "",
    queryOf(paper()),
  );
  control("undo").disabled = false;
  showOutputs(paper());
}

/** On a slow line the form is there before this script, and what she has done with it stands. */
function start() {
  const [early, typed] = [earlyWish(), control("title").value];
  open();
  if (typed) {
    control("title").value = typed;
    retitle();
  }
  const wished = { ...wish, ...early };
  if (wished.total !== wish.total || wished.hasChoice !== wish.hasChoice) grant(wished);
}

startWish(grant);
startSearch((listing) => edit((now) => (now.includes(listing.id) ? now : withAdded(now, listing, listings))));
control("title").maxLength = LONGEST_TITLE;
control("title").oninput = retitle;
control("undo").onclick = () => {
  control("undo").disabled = true; // Or a second tap could go back out of the page.
  history.back();
};
control("finish").onclick = () => moveTo(find(tool, ".outputs"));
addEventListener("popstate", open);
start();
