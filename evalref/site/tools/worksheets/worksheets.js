// Keeps the teacher's form, the address and the sheets in step.
import { numbersOf } from "../../engine/marking/alternatives.js";
import { count } from "../../ui/elements.js";
import { find } from "../../ui/find.js";
import { goneWords } from "../../ui/question/pieces.js";
import { catalogue, loadPaper } from "../../ui/storage/questions.js";
import "./finder.js";
import { address, field, form } from "./form.js";
import { ofPaper } from "./of-paper.js";
import { ofSet } from "./of-set.js";
import { fitTest, levelSheets } from "./paging.js";
import { printed, shapeFor } from "./sheet.js";

const NOT_LOADED = "The questions could not be loaded. Check your connection, and reload this page.";
const output = find(document, "#maker .sheets");
const status = find(form, "[role=status]");
const isPaper = address.has("paper") || address.has("b");
const source = isPaper ? ofPaper() : ofSet();
let draws = 0;

/** @type {(name: string, sheets: import("./sheet.js").Sheet[]) => string} */
function summary(name, sheets) {
  const { offered, marks } = shapeFor(sheets[0].ids);
  const each = sheets.length === 1 ? "" : isPaper ? "each has " : `${count(sheets.length, "sheet")}, each with `;
  return `${name}: ${each}${count(offered, "question")} and ${count(marks, "mark")}.`;
}

/** @param {string[]} faults */
async function draw(faults = []) {
  const [turn, view, { sheets, name, notes }] = [++draws, field("view").value, source.now()];
  output.setAttribute("aria-busy", "true");
  field("print").disabled = true;
  const questions = await loadPaper(sheets.flatMap(({ ids }) => ids)).catch(() => undefined);
  if (turn !== draws) return; // The teacher changed the form while this set was loading.
  const pages = questions ? sheets.map((sheet) => printed(sheet, questions, view)) : [];
  output.replaceChildren(...pages);
  output.dataset.view = view;
  output.setAttribute("aria-busy", "false");
  document.body.classList.toggle("with-sheets", pages.length > 0);
  field("print").disabled = !pages.length;
  const gone = sheets.flatMap(({ ids }) => [...numbersOf(ids)].filter(([id]) => !catalogue.listings.has(id)));
  const wrong = [...faults, ...new Set(gone.map(([, number]) => goneWords(number)))];
  const size = pages.length ? summary(name, sheets) : !questions && NOT_LOADED;
  status.textContent = [...wrong, size, ...notes].filter(Boolean).join(" ");
  status.classList.toggle("fault", wrong.length > 0 || !pages.length);
}

const writeAddress = () => history.replaceState(history.state, "", source.query() + location.hash);

/** @param {Event} event */
function changed({ target }) {
  source.changed?.(/** @type {HTMLInputElement} */ (target).name);
  writeAddress();
  draw();
}

form.onchange = field("redraw").onclick = changed;
field("print").onclick = () => print();
addEventListener("beforeprint", () => {
  writeAddress();
  source.printing?.();
  const { view = "" } = output.dataset;
  if (isPaper && view === "test") fitTest(output);
  if (!isPaper && output.children.length > 1 && ["test", "sheets"].includes(view)) levelSheets(output);
});
// A faulty address stays as it came, so that it can be mended.
if (!source.faults.length) writeAddress();
draw(source.faults);
