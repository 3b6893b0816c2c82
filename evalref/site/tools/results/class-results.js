// The class results page: take in a chat, keep its codes under a class, and show one paper's results.
import { idsOf, paperName, titleOf } from "../../engine/paper.js";
import { plainName, USUAL_NAME } from "../../engine/results/classes.js";
import { clashesOf, grouped } from "../../engine/results/register.js";
import { MOST_CODES, scan } from "../../engine/results/scan.js";
import { button, count, create, paragraph } from "../../ui/elements.js";
import { find } from "../../ui/find.js";
import { actions, failed, holdTaps, ready } from "../../ui/question/controls.js";
import { catalogue, loadPaper } from "../../ui/storage/questions.js";
import { onFile } from "../../ui/storage/send.js";
import { onceSettled } from "../../ui/storage/storage.js";
import { teacher } from "../../ui/storage/teacher.js";
import { MOST_MEGABYTES, textOf, TOO_BIG } from "./export.js";
import { addClass, classes, describe, drop, dropClass, keep, titles } from "./kept.js";
import { addedLine, faultLines, NO_CODES } from "./news.js";
import { report } from "./report.js";

/** @import {Class} from "./kept.js" */
/** @import {Found, Sent} from "../../engine/results/scan.js" */

const NOT_SAVING =
  "This browser is not saving these results: its storage is blocked or full. They will be lost when you leave or reload this page, so download the CSV.";
const tool = find(document, ".class-results");
const [stage, news] = [find(tool, ".stage"), find(tool, ".news")];
/** @type {HTMLTextAreaElement} */
const box = find(tool, "[data-paste]");
/** @type {HTMLInputElement[]} */
const [nameField, picker] = [find(tool, "[data-class]"), find(tool, "[type=file]")];
const unsaved = create("p", { className: "warning", role: "alert", hidden: true }, NOT_SAVING);
news.after(unsaved);

/** What is on show. A class with no id is one that she is about to name. @type {{id?: string, paper?: string}} */
let view = history.state?.view ?? { id: classes().sort((a, b) => b.at - a.at)[0]?.id };
/** A chat that waits for her to say whose it is. @type {Found | undefined} */
let waiting;
let drawings = 0;

/** @param {string} name */
const classNamed = (name) => classes().find((group) => plainName(group.name) === plainName(name));
/** The class that a chat would go into, if it exists yet. */
const target = () => classes().find(({ id }) => id === view.id) ?? classNamed(titleOf(nameField.value));
/** @param {Sent[]} results */
const latestFirst = (results) => [...results].sort((a, b) => b.handed - a.handed);
/** @param {Node[]} nodes */
const tell = (...nodes) => news.replaceChildren(...nodes);
/** @param {string} words */
const refuse = (words) => tell(paragraph("warning", words));
const showSaving = () => (unsaved.hidden = teacher.isSaving());

function newName() {
  let name = titleOf(nameField.value) || USUAL_NAME;
  for (let number = 2; classNamed(name); number++) name = `${USUAL_NAME} ${number}`;
  return name;
}

/** Why a chat looks like another class's, if it does. @type {(results: Sent[], group?: Class) => string | undefined} */
function doubtAbout(results, group) {
  const own = new Set(group?.results.map(({ code }) => code));
  const fresh = new Set(results.map(({ code }) => code).filter((code) => !own.has(code)));
  for (const other of classes()) {
    const shared = other.results.filter(({ code }) => fresh.has(code)).length;
    if (shared) return `${other.name} already has ${shared} of these results.`;
  }
  const clashes = group && clashesOf(results, group.results);
  return clashes ? `${clashes} of these rolls already have a different result in ${group.name}.` : undefined;
}

/** Add a chat's results, unless they look like another class's and she has not yet been asked. @param {Found} found */
function offer(found) {
  const doubt = doubtAbout(found.results, target());
  if (!doubt) return add(found);
  waiting = found;
  tell(
    create(
      "p",
      { className: "warning", "data-doubt": "" },
      `Nothing is added yet. ${doubt} Is this another class? Choose the class above, then add them.`,
    ),
    actions(
      button("", () => add(found), "primary add"),
      button("Cancel", () => settle()),
    ),
  );
  showInbox();
}

/** @param {Node[]} nodes */
function settle(...nodes) {
  holdTaps();
  waiting = undefined;
  tell(...nodes);
  draw();
}

/** @param {Found} found */
function add({ results, faults }) {
  const group = target();
  const name = group?.name ?? newName();
  const id = group?.id ?? addClass(name);
  const held = new Set(group?.results.map(({ code }) => code));
  const fresh = results.filter(({ code }) => !held.has(code));
  const codes = fresh.map(({ code }) => code);
  keep(id, "result", codes);
  function undo() {
    drop(id, ["result", "out"], codes);
    if (!group && !classes().find((other) => other.id === id)?.results.length) dropClass(id);
    settle(paragraph("", `Took ${count(codes.length, "result")} back out of ${name}.`));
  }
  view = { id, paper: latestFirst(fresh.length ? fresh : results)[0].paper };
  nameField.value = "";
  const line = addedLine(
    fresh.length,
    results.length - fresh.length,
    new Set(fresh.map(({ paper }) => paper)).size,
    name,
  );
  settle(
    create("div", { className: "added tinted right" }, line, fresh.length && button("Undo", undo)),
    ...faultLines(faults),
  );
}

/** @param {string} text */
function read(text) {
  waiting = undefined;
  if (text.length > MOST_MEGABYTES * 1e6) return refuse(TOO_BIG);
  const found = scan(text);
  if (!found) return refuse(`That holds over ${MOST_CODES} codes. Paste a part at a time.`);
  if (found.results.length) offer(found);
  else if (found.faults.length) tell(...faultLines(found.faults));
  else refuse(NO_CODES);
}

/** @param {string} [id] */
function choose(id) {
  view = { id };
  if (!waiting) tell();
  draw();
  (id ? find(tool, ".classes [aria-pressed=true]") : nameField).focus();
}

function showInbox() {
  const all = classes();
  const chips = [...all, { id: undefined, name: "New class" }].map(({ id, name }) => {
    const chip = button(name, () => choose(id));
    chip.setAttribute("aria-pressed", `${id === view.id}`);
    return chip;
  });
  find(tool, ".classes").replaceChildren(...(all.length ? chips : []));
  find(tool, ".naming").hidden = Boolean(view.id);
  const name = target()?.name ?? titleOf(nameField.value);
  find(tool, ".into").textContent = name ? `Paste the chat of ${name}` : "Paste the chat";
  news.querySelector(".add")?.replaceChildren(`Add to ${name || newName()}`);
  showSaving();
}

/** @type {(group: Class, papers: Map<string, Sent[]>) => HTMLElement} */
function paperMenu(group, papers) {
  const known = titles();
  const options = [...papers.keys()].map((value) => create("option", { value }, paperName(value, known.get(value))));
  const menu = create("select", { className: "field", id: "results-paper" }, ...options);
  menu.value = view.paper ?? "";
  menu.onchange = () => {
    view = { id: group.id, paper: menu.value };
    draw();
  };
  return create(
    "label",
    { className: "paper-menu" },
    create("span", {}, papers.size > 1 ? `Paper (one of ${papers.size})` : "Paper"),
    menu,
  );
}

/** @type {(group: Class, results?: Sent[]) => HTMLElement} */
function tidying(group, results) {
  /** @type {(label: string, what: string, remove: () => void) => HTMLElement} */
  const deleter = (label, what, remove) =>
    button(label, () => {
      if (!confirm(`Delete ${what} from this device? This cannot be undone.`)) return;
      remove();
      settle(paragraph("", `Deleted ${what}.`));
      tool.scrollIntoView();
    });
  function rename() {
    const name = titleOf(prompt("The class’s name", group.name));
    if ((classNamed(name)?.id ?? group.id) !== group.id) return alert(`You already have a class called ${name}.`);
    if (name) describe(group.id, "name", name);
    draw();
  }
  const dropPaper = () => drop(group.id, ["result", "out"], results?.map(({ code }) => code) ?? []);
  return create(
    "section",
    { className: "no-print" },
    create("h2", {}, "On this device"),
    actions(
      button("Rename this class", rename),
      results && deleter("Delete this paper’s results", `the results of ${group.name} for this paper`, dropPaper),
      deleter("Delete this class", `${group.name} and all its results`, () => dropClass(group.id)),
      deleter("Delete all results", "all classes and results", () => dropClass()),
    ),
  );
}

/** @type {(group: Class, code: string) => Promise<Node[]>} */
function reportOn(group, code) {
  const ids = idsOf(code, catalogue.listings) ?? [];
  return loadPaper(ids).then(
    (questions) =>
      report(
        group,
        { code, ids, title: titles().get(code), questions: [...questions.values()] },
        { all: draw, saving: showSaving },
      ),
    () => [failed(draw)],
  );
}

async function draw() {
  const drawing = ++drawings;
  const group = classes().find(({ id }) => id === view.id);
  const results = latestFirst(group?.results ?? []);
  const papers = grouped(results, ({ paper }) => paper);
  const paper = view.paper && papers.has(view.paper) ? view.paper : results[0]?.paper;
  view = { id: group?.id, paper };
  history.replaceState({ view }, "");
  showInbox();
  stage.setAttribute("aria-busy", "true");
  const body = group && paper ? [paperMenu(group, papers), ...(await reportOn(group, paper))] : [];
  if (drawing !== drawings) return;
  const focused = document.activeElement?.id;
  stage.replaceChildren(...body, ...(group ? [tidying(group, papers.get(paper))] : []));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  stage.removeAttribute("aria-busy");
  ready(tool);
}

// The chat is read before it reaches the box, where its names would show and a long one would take seconds to lay out.
box.addEventListener("beforeinput", (event) => {
  if (!event.data || !event.cancelable) return;
  event.preventDefault();
  read(event.data);
});
// A phone's keyboard may paste in a way that cannot be stopped.
box.oninput = () => {
  const text = box.value;
  box.value = "";
  if (text) read(text);
};
nameField.oninput = showInbox;
find(tool, ".open").onclick = () => picker.click();
onFile(picker, async (file) => {
  tell(paragraph("", "Reading…"));
  const opened = await textOf(file);
  if ("text" in opened) read(opened.text);
  else refuse(opened.fault);
});
teacher.watch(onceSettled(draw));
draw();
