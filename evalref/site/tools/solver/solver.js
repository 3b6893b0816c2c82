// Wakes the solver's parts, and keeps their state in the address.
// The pupil's own answers go in the history, so that a reload keeps them and a shared link does not.
import { find, findAll, targetOf } from "../../ui/find.js";
import folded from "./folded.js";
import matrix from "./matrix.js";
import numbers from "./amounts.js";
import { markWorked } from "./printed.js";
import split from "./split.js";

/** @typedef {typeof split & {actions?: Record<string, () => unknown>}} Tool */

/** @type {Tool[]} */
const tools = [matrix, split, numbers, ...folded];
const check = find(document, '[data-solver="check"]');
/** @type {HTMLInputElement[]} */
const answers = findAll(check, "[data-answer]");

/** @param {Tool} tool */
function draw(tool) {
  tool.draw();
  // Long numbers scroll sideways, and a keyboard must be able to do that too.
  const steps = findAll(tool.part, ".working > div:not(details:not([open]) *)");
  for (const lines of steps.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)) lines.tabIndex = 0;
}

/** @param {Tool} [tool] */
function writeAddress(tool) {
  const address = new URL(location.href);
  address.search = `${new URLSearchParams(tools.flatMap(({ save }) => save()))}`;
  // A copied link opens at the part that was last used.
  if (tool) address.hash = tool === matrix ? "" : `${tool.part.dataset.solver}`;
  history.replaceState({ ...history.state, answers: answers.map(({ value }) => value) }, "", address);
}

/** @param {Tool} tool */
function typed(tool) {
  draw(tool);
  // Changing the address is slow, so a key press paints its working first.
  requestAnimationFrame(() => setTimeout(writeAddress, 0, tool));
}

let timer = 0;

/** A phone's keyboard can paste line by line, so the rows are read once, when all have come.
 * @param {Tool} tool */
function pasted(tool) {
  clearTimeout(timer);
  timer = setTimeout(typed, 0, tool);
}

/** @type {(target: unknown) => target is HTMLInputElement} */
const isField = (target) => target instanceof HTMLInputElement && target.matches(".field");

/** @type {(input: HTMLElement, part: Element) => void} */
function focusNext(input, part) {
  const fields = findAll(part, ".field").filter((field) => !field.closest("details:not([open])"));
  fields[fields.indexOf(input) + 1]?.focus();
}

for (const tool of tools) {
  const { part, actions } = tool;
  tool.load(new URLSearchParams(location.search));
  draw(tool);
  part.addEventListener("input", ({ target }) => (target instanceof HTMLTextAreaElement ? pasted : typed)(tool));
  part.addEventListener("click", (event) => {
    const action = targetOf(event, "[data-action]")?.dataset.action;
    if (!action) return;
    actions?.[action]?.();
    tools.forEach(draw);
    writeAddress(tool);
  });
  part.addEventListener("toggle", () => draw(tool), { capture: true });
  // One tap and the new number replaces the old.
  part.addEventListener("focusin", ({ target }) => isField(target) && target.select());
  part.addEventListener("keydown", ({ key, target }) => key === "Enter" && isField(target) && focusNext(target, part));
}

answers.forEach((input, i) => (input.value = history.state?.answers?.[i] ?? input.value));
check.addEventListener("input", () => writeAddress());
// A link within the page leaves an older address behind. Back returns to that place, and keeps the newest numbers.
addEventListener("popstate", () => writeAddress());
addEventListener("beforeprint", () => markWorked(tools, check));

Promise.all(folded.map(({ ready }) => ready())).then(() => {
  if (location.search) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  document.body.classList.remove("solver-asleep");
  matrix.part.removeAttribute("aria-busy");
});
