// Show which marking points the pupil's typed words seem to make, and let the pupil confirm or disagree.
import { pointsMade } from "../../../engine/written/points.js";
import { focusOn } from "../../elements.js";
import { find, findAll } from "../../find.js";

const LONGEST = 5000; // Characters. The longest exam answer has a tenth of this.
const VERDICTS = { yes: "✓ Seems to be there", no: "✗ Not found in your words", "": "Not checked: mark this yourself" };
const PANEL = `<div class="guide no-print"><p aria-live="polite"></p>
  <button type="button" class="button primary" data-agree>Tick the points found</button>
  <button type="button" class="button" data-insist>My answer says this: count it</button></div>`;
const DOUBTED = '[data-found="no"]:not([data-insisted]) :checked';

/** @type {(row: HTMLElement, isFound: boolean | null) => void} */
function showVerdict(row, isFound) {
  const found = isFound === null ? "" : isFound ? "yes" : "no";
  if (found) row.dataset.found = found;
  else delete row.dataset.found;
  if (!row.querySelector(":checked")) delete row.dataset.insisted;
  if (!row.querySelector(".verdict"))
    find(row, "label > span").insertAdjacentHTML("beforeend", '<span class="verdict no-print"></span>');
  find(row, ".verdict").textContent = VERDICTS[found];
}

/** @type {(points: HTMLElement, isList: boolean) => string} */
function advice(points, isList) {
  if (points.querySelector(DOUBTED))
    return "You ticked a point that we did not find in your words, so it is not counted yet. Did you say it another way, or on paper?";
  if (points.querySelector('[data-found="no"] :checked'))
    return "Your total counts a point that we did not find in your words. That mark is your own judgement.";
  const sentences = isList && points.querySelector('[data-found="no"]') ? "Write in full sentences. " : "";
  return `${sentences}This check is only a guide: it looks for key words, and can be wrong. Compare your answer with ours, then tick.`;
}

/** @type {(points: HTMLElement, rows: HTMLElement[]) => HTMLElement} */
function addPanel(points, rows) {
  find(points, ".points-total").insertAdjacentHTML("beforebegin", PANEL);
  /** @type {(selector: string, act: (row: HTMLElement, box: HTMLInputElement) => unknown) => unknown} */
  const onTap = (selector, act) =>
    (find(points, selector).onclick = () => {
      for (const row of rows) act(row, find(row, "input"));
      focusOn(points, { preventScroll: true }); // The button is about to go.
      points.dispatchEvent(new Event("change"));
    });
  onTap("[data-agree]", ({ dataset }, box) => (box.checked ||= dataset.found === "yes"));
  onTap("[data-insist]", (row, box) => row.toggleAttribute("data-insisted", box.checked));
  return find(points, ".guide");
}

/** @type {(points: HTMLElement, words: string) => void} */
export function guide(points, words) {
  const rows = findAll(points, "li");
  const asked = findAll(points.closest(".question") ?? points, ".question-stem, .stem, .prompt");
  const isRead = words.length > 0 && words.length <= LONGEST;
  const { found, isList } = pointsMade(
    isRead ? words : "",
    rows.map((row) => (isRead ? JSON.parse(find(row, "label").dataset.terms ?? "[]") : [])),
    asked.map(({ textContent }) => textContent).join("\n"),
  );
  rows.forEach((row, i) => showVerdict(row, found[i]));
  const panel = points.querySelector(".guide") ?? addPanel(points, rows);
  find(panel, "p").textContent = words.length > LONGEST ? "This answer is too long to check." : advice(points, isList);
  find(panel, "[data-agree]").hidden = !points.querySelector('[data-found="yes"] input:not(:checked)');
  find(panel, "[data-insist]").hidden = !points.querySelector(DOUBTED);
}
