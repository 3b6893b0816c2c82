// The paper's questions, in sections, each with the buttons that edit it.
import { answering, blocksOf, moved, sizeOf, without } from "../../engine/builder/blocks.js";
import { MOST_OFFERED, numbersOf } from "../../engine/marking/alternatives.js";
import { shapeOf } from "../../engine/paper.js";
import { button, count, create, paragraph } from "../../ui/elements.js";
import { find, findAll } from "../../ui/find.js";
import { failed, holdTaps } from "../../ui/question/controls.js";
import { goneWords } from "../../ui/question/pieces.js";
import { loadPaper } from "../../ui/storage/questions.js";
import { card } from "./card.js";
import { stock } from "./stock.js";

/** @import {Group} from "../../engine/marking/alternatives.js" */
/**
 * `edit` takes a change to the list as it then stands, since what is on screen may be waiting for a question to load.
 * @typedef {{edit: (change: (ids: string[]) => string[] | undefined) => void, swap: (id: string) => void, redraw: () => void}} Editor
 */

const { listings, exam } = stock;
const draft = find(document, "#builder .draft");
/** The control last used, and what takes its place once the paper is drawn again. @type {{id: string, name: string, top: number} | undefined} */
let used;
let draws = 0;

/** Keep the same control of question `id` where the one that was tapped is now. @type {(control: Element, id: string) => void} */
function follow(control, id) {
  used = { id, name: control.getAttribute("name") ?? "", top: control.getBoundingClientRect().top };
}

/** A swapped question hands its place on. @param {string} id */
export const followTo = (id) => used && (used.id = id);

/** @type {(ids: string[], id: string, number: string, editor: Editor) => HTMLElement} */
function controls(ids, id, number, { edit, swap }) {
  const others = [...numbersOf(ids).keys()];
  const neighbour = others[others.indexOf(id) + 1] ?? others.at(-2);
  /** @type {(name: string, text: string, isPossible: unknown, act: () => void) => HTMLElement} */
  function control(name, text, isPossible, act) {
    const made = button(text, () => {
      follow(made, name === "Remove" ? neighbour : id);
      act();
    });
    made.setAttribute("aria-label", `${name}: question ${number}`);
    made.dataset.of = id;
    return Object.assign(made, { name, disabled: !isPossible });
  }
  return paragraph(
    "controls",
    create("b", {}, number),
    control("Swap", "Swap", listings.has(id), () => swap(id)),
    control("Remove", "Remove", others.length > 1, () => {
      holdTaps();
      edit((now) => without(now, id));
    }),
    control("Move up", "↑", moved(ids, id, -1), () => edit((now) => moved(now, id, -1))),
    control("Move down", "↓", moved(ids, id, 1), () => edit((now) => moved(now, id, 1))),
  );
}

/** How many of a block pupils answer. @type {(block: Group, editor: Editor) => HTMLElement | false} */
function offer(block, { edit }) {
  const { length } = block.places;
  const [[id]] = block.places;
  const size = sizeOf(block, listings);
  if (!size || length < 2 || length > MOST_OFFERED) return false;
  const options = block.places.map(
    (_, i) => new Option(i + 1 < length ? `any ${i + 1}` : "all", `${i + 1}`, false, i + 1 === block.any),
  );
  const menu = create("select", { name: "any", className: "field", "data-of": id }, ...options);
  menu.onchange = () => {
    follow(menu, id);
    edit((now) => answering(now, id, Number(menu.value), listings));
  };
  return create("label", { className: "offer" }, "Pupils answer ", menu, ` of these ${length}`);
}

/** Resolves to false if the paper changed while its questions were loading. @param {string[]} ids @param {Editor} editor */
export async function showDraft(ids, editor) {
  const turn = ++draws;
  const questions = await loadPaper(ids).catch(() => undefined);
  if (turn !== draws) return false;
  if (!questions) {
    draft.replaceChildren(failed(editor.redraw));
    return true;
  }
  const numbers = numbersOf(ids);
  /** @param {string} id */
  function item(id) {
    const [question, number] = [questions?.get(id), numbers.get(id) ?? ""];
    const buttons = controls(ids, id, number, editor);
    if (question) return card(question, buttons);
    return create("div", { className: "question posed" }, buttons, paragraph("", goneWords(number)));
  }
  const sections = ids.length ? shapeOf(ids, listings, exam).sections : [];
  const nodes = blocksOf(ids, listings).flatMap((block) => {
    const section = sections.find(({ groups }) => groups[0].places[0][0] === block.places[0][0]);
    return [
      section && create("h2", {}, section.title, " ", create("small", {}, count(section.marks, "mark"))),
      offer(block, editor),
      ...block.places.flat().map(item),
    ];
  });
  const open = findAll(draft, ".folded[open]").map((fold) => fold.parentElement?.dataset.id);
  draft.replaceChildren(...nodes.flatMap((node) => node || []));
  for (const fold of findAll(draft, ".folded"))
    fold.toggleAttribute("open", open.includes(fold.parentElement?.dataset.id));
  restoreFocus();
  return true;
}

function restoreFocus() {
  const own = findAll(draft, "[data-of]").filter(({ dataset }) => dataset.of === used?.id);
  const control = own.find((each) => each.getAttribute("name") === used?.name);
  if (control && used) {
    scrollBy(0, control.getBoundingClientRect().top - used.top);
    [control, ...own].find((each) => !each.matches(":disabled"))?.focus({ preventScroll: true });
  }
  used = undefined;
}
