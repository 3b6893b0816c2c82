// What a pupil has typed but not yet checked. It is no part of their progress, so it lasts only as long as the tab.
import { findAll } from "../find.js";
import { ROOT } from "../root.js";
import { guarded } from "./storage.js";

const KEY = `${ROOT.pathname}.evalref.typed`;

/** @returns {Record<string, string[]>} */
const allTyped = () => guarded(() => JSON.parse(sessionStorage[KEY])) ?? {};

export const forgetTyped = () => guarded(() => sessionStorage.removeItem(KEY));

/** Put back what was typed in `node` before a reload, and keep it from now on. `name` is of one try at one task.
 * @type {(node: Element, name: string) => void} */
export function keepTyped(node, name) {
  /** @type {HTMLInputElement[]} */
  const fields = findAll(node, "input:not([type=checkbox]), select, textarea");
  const kept = allTyped()[name] ?? [];
  fields.forEach((field, i) => {
    if (field.readOnly || (kept[i] ?? field.value) === field.value) return;
    field.value = kept[i];
    field.dispatchEvent(new Event("input", { bubbles: true })); // So that an earlier answer's mark goes.
  });
  node.addEventListener("input", () => {
    const all = { ...allTyped(), [name]: fields.map(({ value }) => value) };
    guarded(() => sessionStorage.setItem(KEY, JSON.stringify(all)));
  });
}
