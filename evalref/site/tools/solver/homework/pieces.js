// What the folded parts share: their fields, and the frame that shows their results.
import { compare, multiply, ratio } from "../../../engine/maths/exact.js";
import { CELLS, LABELS, METRICS } from "../../../engine/maths/formulas.js";
import { inBrief } from "../../../engine/maths/solutions.js";
import { sentence } from "../../../engine/maths/working.js";
import { create } from "../../../ui/elements.js";
import { morph } from "../../../ui/morph.js";
import { buttonWords, readField, say, showFault } from "../fields.js";

/** @import {Typed} from "../fields.js" */

const ONE = ratio(1);

/** A field, and the place beside it for what is wrong with it.
 * @type {(id: string, value: string, more?: Record<string, unknown>) => [HTMLInputElement, HTMLElement]} */
export const field = (id, value, more) => [
  create("input", { id, value, className: "field", autocomplete: "off", enterKeyHint: "next", ...more }),
  create("span", { id: `${id}-fault`, className: "fault", "aria-live": "polite" }),
];

/** @type {(label: string, control: HTMLElement, ...more: HTMLElement[]) => HTMLElement} */
export const labelled = (label, control, ...more) =>
  create("div", {}, create("label", { htmlFor: control.id }, label), control, ...more);

/** @param {HTMLElement[]} children */
export const pair = (...children) => create("div", { className: "pair" }, ...children);

/** @type {(id: string, options: string[][], chosen?: string | null) => HTMLSelectElement} */
export function choice(id, options, chosen) {
  const choices = options.map(([value, text]) => new Option(text, value, false, value === chosen));
  return create("select", { id, className: "field" }, ...choices);
}

/** An empty field is left out, with no complaint.
 * @param {HTMLInputElement} input */
export function isEmpty(input) {
  if (!input.value.trim()) showFault(input, false);
  return !input.value.trim();
}

/** No score is above 1, so a bare 80 can only mean 80%. @param {Typed} number */
function shareOf({ value, places, percent, shape }) {
  const isBare = !percent && shape !== "fraction" && compare(value, ONE) > 0;
  return {
    value: isBare ? multiply(value, ratio(1, 100)) : value,
    places: shape === "decimal" ? Number(places) + (isBare ? 2 : 0) : 0,
  };
}

/** @param {HTMLInputElement} input */
export function readShare(input) {
  const number = readField(
    input,
    (typed) => (typed.value.n < 0n || compare(shareOf(typed).value, ONE) > 0) && "Use 0 to 1, or 0% to 100%.",
  );
  return number && shareOf(number);
}

/** @type {(values: import("../../../engine/maths/expression.js").Values, shown?: string[]) => string} */
export const scores = (values, shown = METRICS) =>
  `<div class="scores" role="status">${shown
    .map(
      (name) =>
        `<div><span>${LABELS[name]}</span> <b>${name in values ? inBrief(values[name]) : "not known"}</b> </div>`,
    )
    .join("")}</div>`;

/** @type {<T>(cell: (name: string) => T) => T[][]} */
export const twoByTwo = (cell) => [CELLS.slice(0, 2).map(cell), CELLS.slice(2).map(cell)];
/** @param {string} html */
export const card = (html) => html && `<div class="card">${html}</div>`;
/** @param {string} words */
export const note = (words) => card(sentence(words));

/** Put the fields in `body`. The function that comes back shows the results under them.
 * @type {(body: HTMLElement, ...fields: HTMLElement[]) => (isHidden: boolean, html: () => string) => void} */
export function frame(body, ...fields) {
  const [example, hide] = ["example", "hide"].map((action) =>
    create("button", { type: "button", className: "button", "data-action": action }),
  );
  const results = create("div", { "data-results": "" });
  body.className = "homework";
  body.replaceChildren(...fields, create("div", { className: "pair no-print" }, hide, example), results);
  example.textContent = "Show an example";
  return (isHidden, html) => {
    const worked = html();
    say(hide, buttonWords(isHidden));
    // An example must not replace what the pupil has typed.
    example.hidden = [...body.querySelectorAll("input:not([placeholder]), textarea")].some(
      (input) => /** @type {HTMLInputElement} */ (input).value,
    );
    morph(
      results,
      Object.assign(results.cloneNode(), { innerHTML: isHidden ? note("The working is hidden.") : worked }),
    );
  };
}
