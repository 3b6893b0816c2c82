// The solver's F1 score from precision and recall alone.
import { LABELS } from "../../../engine/maths/formulas.js";
import { solve } from "../../../engine/maths/homework/solution.js";
import { card, field, frame, isEmpty, labelled, note, pair, readShare, scores } from "./pieces.js";

const NAMES = ["precision", "recall"];
const EXAMPLE = ["80%", "0.6"];

/** @param {HTMLInputElement[]} inputs */
function solved(inputs) {
  const shares = inputs.map((input) => (isEmpty(input) ? null : readShare(input)));
  if (!shares.every((share) => share !== null)) return note("Type both scores, such as 0.8, 80% or 4/5.");
  const { values, steps } = solve(shares.map(({ value }, i) => ({ quantity: NAMES[i], value })));
  return values ? scores(values, ["f1"]) + card(steps) : `<div class="card clash" role="status">${steps}</div>`;
}

/** @type {import("../folded.js").Start} */
export default (body, address) => {
  const fields = NAMES.map((name) => field(`given-${name}`, address.get(name) ?? ""));
  const inputs = fields.map(([input]) => input);
  const show = frame(body, pair(...fields.map((each, i) => labelled(LABELS[NAMES[i]], ...each))));
  return {
    draw: (isHidden) => show(isHidden, () => solved(inputs)),
    save: () => inputs.map(({ value }, i) => [NAMES[i], value]).filter(([, value]) => value),
    example: () => inputs.forEach((input, i) => (input.value = EXAMPLE[i])),
  };
};
