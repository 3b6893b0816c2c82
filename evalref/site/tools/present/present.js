// Projects the paper or the lesson that the address names. With neither, it offers the teacher her papers.
import { idsOf, paperName, queryOf, titleOf } from "../../engine/paper.js";
import { create, link, paragraph } from "../../ui/elements.js";
import { find } from "../../ui/find.js";
import { catalogue, load, loadPaper } from "../../ui/storage/questions.js";
import { herPapers, rememberPaper } from "../../ui/storage/teacher.js";
import { project } from "./deck.js";
import { figureSlides } from "./figure-slide.js";
import { questionSlides } from "./question-slide.js";

const HERE = "teachers/present/";
const DAMAGED = "This paper’s link is cut short or damaged. Copy the whole link, and paste it here.";
const NOT_LOADED = "It could not be loaded. Check your connection, and reload this page.";
const tool = find(document, ".present");
/** @type {HTMLInputElement} */
const box = find(tool, "input");
const asked = new URLSearchParams(location.search);

/** @type {(title: string, code: string) => string} */
const nameOf = (title, code) => title || paperName(code);

/** @param {string} words */
function refuse(words) {
  document.documentElement.removeAttribute("data-projecting");
  find(tool, "[role=status]").textContent = words;
  tool.scrollIntoView({ block: "nearest" });
}

/** @param {string} code */
async function projectPaper(code) {
  const [ids, title] = [idsOf(code, catalogue.listings), titleOf(asked.get("title"))];
  if (!ids) return refuse(DAMAGED);
  const questions = await loadPaper(ids);
  rememberPaper({ ids, title });
  project(questionSlides(ids, questions), { title: nameOf(title, code), noun: "Question", exit: HERE });
}

/** @param {string} lesson */
async function projectLesson(lesson) {
  if (!Object.hasOwn(catalogue.lessons, lesson)) return refuse("This link names no lesson. Choose one below.");
  const slides = figureSlides(await load(`pictures/${lesson}`));
  if (!slides.length) return refuse("That lesson has no pictures.");
  project(slides, { title: catalogue.lessons[lesson], noun: "Picture", exit: `notes/${lesson}/` });
}

/** A link to any view of the paper will do, even inside a message. @param {Event} event */
function openPasted(event) {
  event.preventDefault();
  const pasted = new URLSearchParams(box.value.match(/\?[^\s#?]*paper=\w*/)?.[0]);
  const ids = idsOf(pasted.get("paper") ?? "", catalogue.listings);
  box.setAttribute("aria-invalid", `${!ids}`);
  if (ids) location.assign(queryOf({ ids, title: pasted.get("title") ?? "" }));
  else refuse(pasted.has("paper") ? DAMAGED : "That is not a paper’s link. A paper’s link has “paper=” in it.");
}

function listPapers() {
  const items = herPapers().flatMap(({ code, title }) => {
    const ids = idsOf(code, catalogue.listings);
    return ids ? create("li", {}, link(HERE + queryOf({ ids, title }), nameOf(title, code))) : [];
  });
  const list = [paragraph("", create("b", {}, "Your papers")), create("ul", {}, ...items)];
  find(tool, ".her-papers").replaceChildren(...(items.length ? list : []));
}

async function start() {
  const [code, lesson] = [asked.get("paper"), asked.get("lesson")];
  if (code !== null) await projectPaper(code.trim().toLowerCase());
  else if (lesson !== null) await projectLesson(lesson);
}

find(tool, "form").onsubmit = openPasted;
listPapers();
addEventListener("pageshow", listPapers); // Back can bring this page out of the browser's memory.
start()
  .catch(() => refuse(NOT_LOADED))
  .finally(() => tool.setAttribute("aria-busy", "false"));
