// All that loads with the page: a box to type in. The rest waits for the first press of Run.
import { find, targetOf } from "../../ui/find.js";
import { retrying } from "../../ui/storage/later.js";

/** Lay a textarea over the coloured code, which goes on giving the box its size.
 * @type {(python: Element) => HTMLTextAreaElement} */
function editor(python) {
  const box = find(python, ".editor");
  if (!box.querySelector("textarea")) {
    const code = find(box, "code");
    const coloured = code.innerHTML;
    find(box, "pre").setAttribute("aria-hidden", "true");
    box.insertAdjacentHTML(
      "beforeend",
      '<textarea aria-label="Python code" spellcheck="false" autocapitalize="off" autocorrect="off" autocomplete="off"></textarea>',
    );
    const area = editor(python);
    area.defaultValue = box.dataset.python = code.textContent.trimEnd();
    area.oninput = () => {
      if (area.value === area.defaultValue) code.innerHTML = coloured;
      else code.textContent = `${area.value}\n`;
    };
    area.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) find(python, "[data-run]").click();
    };
  }
  return find(box, "textarea");
}

addEventListener(
  "toggle",
  ({ target }) => target instanceof Element && target.matches(".python") && editor(target),
  true,
);
document.querySelectorAll(".python[open]").forEach(editor);

/** @type {() => Promise<typeof import("./panel.js")>} */
const loadPanel = retrying((failures) => import(`./panel.js?${failures}`));
addEventListener("click", async (event) => {
  const [button, python] = [targetOf(event, "[data-run]"), targetOf(event, ".python")];
  if (!button || !python) return;
  const area = editor(python);
  const panel = await loadPanel().catch(() => {});
  if (panel) return panel.run(python, area);
  find(python, "[data-output]").textContent = "Python did not download. Check your connection.";
  button.textContent = "Try again";
});
