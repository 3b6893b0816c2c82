// What CSS cannot do for a page, worked out just before printing. Under `measuring`, a sheet is laid out as on paper.
import { sum } from "../../engine/question.js";
import { find, findAll } from "../../ui/find.js";

const PAGE = (272 / 25.4) * 96; // A4 less the margins in sheet.css, in pixels.
const TYPE_SIZES = ["10pt", "9.5pt", "9pt"];

/** @param {HTMLElement} sheet */
function pagesOf(sheet) {
  const room = PAGE - find(sheet, "thead").offsetHeight;
  const edges = findAll(sheet, "header, .block").map((block) => block.getBoundingClientRect());
  let [pages, start] = [1, edges[0].top];
  for (const { top, bottom } of edges) if (bottom - start > room) [pages, start] = [pages + 1, top];
  return pages;
}

/** A test is copied for a whole class, so it gets smaller type if that saves a page. @param {HTMLElement} output */
export function fitTest(output) {
  output.classList.add("measuring");
  const pages = TYPE_SIZES.map((size) => {
    output.style.setProperty("--type", size);
    return sum(findAll(output, ".sheet").map(pagesOf));
  });
  output.classList.remove("measuring");
  output.style.setProperty("--type", TYPE_SIZES[pages.indexOf(Math.min(...pages))]);
}

/** Give each place the height of its tallest question, so that all the sheets turn the page together. @param {HTMLElement} output */
export function levelSheets(output) {
  output.classList.add("measuring");
  const sheets = findAll(output, ".sheet").map((sheet) => findAll(sheet, ".task"));
  const heights = sheets[0].map((_, place) => Math.max(...sheets.map((tasks) => tasks[place].offsetHeight)));
  output.classList.remove("measuring");
  for (const tasks of sheets)
    tasks.forEach((task, place) => task.style.setProperty("--height", `${heights[place] + 2}px`));
}
