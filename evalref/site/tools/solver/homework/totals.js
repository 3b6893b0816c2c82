// The solver's list of facts: totals, percentages and scores in place of the cells.
import { fraction } from "../../../engine/maths/exact.js";
import { CELLS, COUNTS, LABELS, METRICS } from "../../../engine/maths/formulas.js";
import { matrix } from "../../../engine/maths/homework/classes.js";
import { solve } from "../../../engine/maths/homework/solution.js";
import { create } from "../../../ui/elements.js";
import { countFault, readField, showFault } from "../fields.js";
import { card, choice, field, frame, isEmpty, note, pair, readShare, scores, twoByTwo } from "./pieces.js";

/** @typedef {{select: HTMLSelectElement, input: HTMLInputElement}} Row */

const MOST_FACTS = 8;
const EXAMPLE = ["total:200", "actual_positives:40%", "tp:60", "fp:15"];
// A closed menu has room for few words on a phone, so the headings say what each fact means.
const GROUPS = {
  "All cases": ["total", "correct", "wrong"],
  "Really Yes": ["actual_positives", "tp", "fn"],
  "Really No": ["actual_negatives", "fp", "tn"],
  "What the model said": ["predicted_positives", "predicted_negatives"],
  Scores: METRICS,
};
/** @type {Record<string, string>} */
const IN_FULL = { tp: "true positives", fn: "false negatives", fp: "false positives", tn: "true negatives" };

/** @type {(id: string, chosen: string) => HTMLSelectElement} */
function menu(id, chosen) {
  const select = choice(id, [["", "Choose a fact…"]]);
  /** @param {string} name */
  const option = (name) =>
    new Option(LABELS[name] + (IN_FULL[name] ? ` (${IN_FULL[name]})` : ""), name, false, name === chosen);
  for (const [label, names] of Object.entries(GROUPS))
    select.append(create("optgroup", { label }, ...names.map(option)));
  return select;
}

/** @type {(row: Row) => import("../../../engine/maths/homework/fitting.js").Fact | null} */
function readFact({ select: { value: quantity }, input }) {
  if (!quantity) {
    showFault(input, "Choose what this number is.");
    return null;
  }
  const ofTotal = quantity in COUNTS && quantity !== "total" && input.value.includes("%");
  const isShare = ofTotal || METRICS.includes(quantity);
  const number = isShare ? readShare(input) : readField(input, countFault);
  return number && { quantity, value: number.value, ofTotal, places: isShare ? Number(number.places) : 0 };
}

/** @param {Row[]} rows */
function solved(rows) {
  const facts = rows.filter(({ input }) => !isEmpty(input)).map(readFact);
  if (!facts.length)
    return note("Choose a fact, and type its number. A count may be a percentage of the total, such as 5%.");
  if (!facts.every((fact) => fact !== null)) return note("Correct the red box to see the working.");
  const { values, steps, missing } = solve(facts);
  if (!values) return `<div class="card clash" role="status">${steps}</div>`;
  const cells = twoByTwo((cell) => (values[cell] ? fraction(values[cell]) : "?"));
  const grid = CELLS.some((cell) => values[cell]) ? matrix(["Yes", "No"], cells) : "";
  const full = facts.length === MOST_FACTS ? note(`The list is full. It holds ${MOST_FACTS} facts.`) : "";
  return scores(values) + full + grid + card(steps) + card(missing);
}

/** @type {import("../folded.js").Start} */
export default (body, address) => {
  const list = create("div", { className: "facts" });
  const show = frame(body, list);
  /** @type {Row[]} */
  const rows = [];

  function addRow(fact = "") {
    const [quantity, ...value] = fact.split(":");
    const number = rows.length + 1;
    const select = menu(`fact-${number}`, quantity);
    const [input, fault] = field(`fact-${number}-value`, value.join(":"), { "aria-label": `Number of fact ${number}` });
    select.setAttribute("aria-label", `Fact ${number}`);
    list.append(pair(select, input, fault));
    rows.push({ select, input });
  }

  /** @param {string[]} facts */
  function fill(facts) {
    rows.length = 0;
    list.replaceChildren();
    facts.slice(0, MOST_FACTS).forEach((fact) => addRow(fact));
  }

  /** @param {Row} row */
  const isUsed = ({ select, input }) => select.value || input.value;
  fill(address.getAll("fact"));
  return {
    draw(isHidden) {
      if (rows.every(isUsed) && rows.length < MOST_FACTS) addRow();
      show(isHidden, () => solved(rows));
    },
    save: () => rows.filter(isUsed).map(({ select, input }) => ["fact", `${select.value}:${input.value}`]),
    example: () => fill(EXAMPLE),
  };
};
