// The form that says what paper she wants.
import { create } from "../../ui/elements.js";
import { find, findAll } from "../../ui/find.js";
import { catalogue } from "../../ui/storage/questions.js";

/** @import {Wish} from "../../engine/builder/compose.js" */

const form = find(document, "#builder .wish");
/** @type {(name: string) => HTMLInputElement[]} */
const inputs = (name) => findAll(form, `[name=${name}]`);
/** @param {string} name */
const ticked = (name) => inputs(name).flatMap(({ checked, value }) => (checked ? value : []));

/** @returns {Wish} */
const read = () => ({
  lessons: ticked("lesson"),
  total: Number(ticked("total")[0]),
  hasChoice: ticked("choice").length > 0,
});

/** What she chose before this script arrived. The page comes with no total ticked, and a choice given. @returns {Partial<Wish>} */
export function earlyWish() {
  const { total, hasChoice } = read();
  return { ...(total && { total }), ...(!hasChoice && { hasChoice }) };
}

/** @type {(wish: Wish, fault: string) => void} */
export function showWish({ lessons, total, hasChoice }, fault) {
  const boxes = inputs("lesson");
  for (const box of boxes) box.checked = lessons.includes(box.value);
  for (const radio of inputs("total")) radio.checked = Number(radio.value) === total;
  inputs("choice")[0].checked = hasChoice;
  const some = lessons.length === 1 ? catalogue.lessons[lessons[0]] : `${lessons.length} of ${boxes.length}`;
  find(form, "summary span").textContent = `Lessons: ${lessons.length === boxes.length ? "all" : some}`;
  find(form, ".fault").textContent = fault;
}

/** @param {(wish: Wish) => void} wished */
export function startWish(wished) {
  find(form, ".lessons").append(
    ...Object.entries(catalogue.lessons).map(([value, name]) =>
      create("label", { className: "tickable" }, create("input", { type: "checkbox", name: "lesson", value }), name),
    ),
  );
  form.onchange = inputs("again")[0].onclick = () => wished(read());
  inputs("all")[0].onclick = () => wished({ ...read(), lessons: Object.keys(catalogue.lessons) });
  inputs("none")[0].onclick = () => wished({ ...read(), lessons: [] });
}
