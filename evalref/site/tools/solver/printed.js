// On paper the solver shows only the parts that the reader worked. solver.css hides the rest.
import { findAll } from "../../ui/find.js";

/** @type {(within: Element) => HTMLInputElement[]} */
const fields = (within) => findAll(within, "input.field, textarea");
/** @param {Element} part */
const isChanged = (part) => fields(part).some((field) => field.value !== field.defaultValue);

/** @type {(tools: {part: HTMLElement, save: () => unknown[]}[], check: HTMLElement) => void} The matrix is first. */
export function markWorked([matrix, ...others], check) {
  // Rows that are too many for a link are saved nowhere, so the fields have a say too.
  const worked = others.filter(({ part, save }) => save().length || isChanged(part)).map(({ part }) => part);
  if (isChanged(check)) worked.push(check);
  const showsMatrix = !worked.length || worked.includes(check) || isChanged(matrix.part);
  matrix.part.classList.toggle("no-print", !showsMatrix);
  for (const part of [check, ...others.map(({ part }) => part)]) {
    const heading = document.getElementById(`${part.dataset.solver}`);
    for (const node of [heading, part.closest(".shown")]) node?.classList.toggle("worked-part", worked.includes(part));
    for (const row of findAll(part, ".answer-box, .entry tbody tr, .facts .pair"))
      row.classList.toggle(
        "no-print",
        fields(row).every(({ value }) => !value),
      );
  }
}
