// Shows the half of the page that the address asks for, draws set B, and asks for the questions that worksheets.js is about to show.
import { stockOf } from "../../engine/builder/stock.js";
import { MOST_QUESTIONS } from "../../engine/facts.js";
import { codeOf, idsOf } from "../../engine/paper.js";
import { FIRST_FAIR, plan } from "../../engine/sheets/plan.js";
import { setB } from "../../engine/sheets/set-b.js";
import { catalogue, fetchAhead, LUCK } from "../../ui/storage/questions.js";
import { traits } from "../builder/stock.js";

/** @type {Record<string, string>} */
const { topics, level, length, sheets, set, only, paper, b, added } = {
  .../** @type {Record<string, string>} The form's usual choices. */ (document.currentScript?.dataset),
  ...Object.fromEntries(new URLSearchParams(location.search || { set: `${FIRST_FAIR + Number(LUCK)}` })),
};
const { listings } = catalogue;
const isPaper = (paper ?? b) !== undefined;
const listed = idsOf(paper ?? added ?? "", listings) ?? [];
const [most, count] = [length, sheets].map((size) => Math.min(Number(size), MOST_QUESTIONS));

document.documentElement.toggleAttribute("data-paper", isPaper);
fetchAhead(listed);
if (isPaper) {
  const isDrawn = b !== undefined || !listed.length;
  const twins = isDrawn ? (idsOf(b ?? "", listings) ?? []) : setB(listed, stockOf(catalogue, traits));
  // From now on the address holds set B, as a later release would draw other twins.
  if (!isDrawn) history.replaceState(history.state, "", `${location.search}&b=${codeOf(twins)}${location.hash}`);
  fetchAhead(twins);
} else {
  const all = plan({ topics: topics.split(","), level, length: most, sheets: count, set: Number(set) }, listings);
  fetchAhead(all[Number(only) - 1] ?? all.flat());
}
