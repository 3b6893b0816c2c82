// The "Find a key" box.
import { find } from "../../ui/find.js";

const NOT_LOADED = "The code could not be checked. Check your connection, and reload this page.";
const finder = find(document, "#maker .finder");
const input = /** @type {HTMLInputElement} */ (find(finder, "input"));
const load = () => import("./find-key.js").catch(() => undefined);

/** @param {string} words */
function reply(words) {
  input.setAttribute("aria-invalid", `${!!words}`);
  find(finder, "[role=alert]").textContent = words;
}

input.onfocus = async () => find(finder, "datalist").replaceChildren(...((await load())?.suggestions() ?? []));
input.oninput = () => reply("");
finder.onsubmit = async (/** @type {Event} */ event) => {
  event.preventDefault();
  reply((await load())?.openKey(input.value) ?? NOT_LOADED);
};
