// Who has not sent a result, and the rolls that need a second look.
import { rollOf, scoreOf } from "../../engine/results/answers.js";
import { MOST_ROLL } from "../../engine/results/code.js";
import { isRemarked, rollCall } from "../../engine/results/register.js";
import { button, create, outOf, paragraph } from "../../ui/elements.js";
import { rollsText } from "./words.js";

/** @import {Attempt, Pupil} from "../../engine/results/register.js" */

const WHEN = new Intl.DateTimeFormat("en-IN", { dateStyle: "medium", timeStyle: "short" });

/** @type {(pupils: Pupil[], size: number, resized: (size: number) => void) => HTMLElement} */
export function notSent(pupils, size, resized) {
  const field = create("input", {
    className: "field",
    "data-size": "",
    inputMode: "numeric",
    autocomplete: "off",
    value: size || "",
  });
  const list = create("div", { role: "status" });
  function update() {
    const size = rollOf(field.value);
    field.setAttribute("aria-invalid", `${!size && Boolean(field.value.trim())}`);
    if (!size)
      return list.replaceChildren(
        paragraph("aside", `Type the class size, from 1 to ${MOST_ROLL}, to see who is missing.`),
      );
    const { missing, above } = rollCall(pupils, size);
    const words = missing.length
      ? `No result for ${missing.length} of ${size}: ${rollsText(missing)}.`
      : "Everyone has sent a result.";
    list.replaceChildren(create("p", { "data-missing": missing.join(" ") }, words));
    if (above.length)
      list.append(
        create(
          "p",
          { className: "warning", "data-above": above.join(" ") },
          `Above the class size, and still counted: ${rollsText(above)}.`,
        ),
      );
  }
  field.oninput = () => {
    resized(rollOf(field.value) ?? 0);
    update();
  };
  update();
  const label = create("label", { className: "size short-field" }, "Pupils in the class", field);
  return create("section", { id: "not-sent" }, create("h2", {}, "Who has not sent"), label, list);
}

/** Why an attempt is worth a look. @param {Attempt} attempt */
const doubtsOf = (attempt) =>
  [
    attempt.result.sitting > 1 && `Sitting ${attempt.result.sitting} of this paper on that device.`,
    isRemarked(attempt) && `Sent again with new self-marks; it was ${outOf(scoreOf(attempt.first.answers))}.`,
    attempt.sharedWith.length && `The same sitting also came as ${rollsText(attempt.sharedWith)}.`,
  ].flatMap((words) => words || []);

/** All that is odd about a roll, for the spreadsheet. @param {Pupil} pupil */
export const noteOf = ({ attempts, result }) =>
  [
    ...(attempts.length > 1 ? [`Sent ${attempts.length} attempts.`] : []),
    ...attempts.flatMap((attempt) => (attempt.result === result ? doubtsOf(attempt) : [])),
  ].join(" ");

/** @type {(flagged: Pupil[], toggle: (attempt: Attempt) => void) => HTMLElement} */
export function toCheck(flagged, toggle) {
  /** @type {(attempt: Attempt, counts: boolean) => HTMLElement} */
  function row(attempt, counts) {
    const { result, isLeftOut } = attempt;
    const standing = counts ? "Counts" : isLeftOut ? "Left out" : "Does not count";
    const about = [`Handed in ${WHEN.format(result.handed)}.`, ...doubtsOf(attempt)].join(" ");
    const control = button(isLeftOut ? "Put back" : "Leave out", () => toggle(attempt), "no-print");
    control.id = `attempt-${result.code}`;
    const words = create(
      "span",
      {},
      create("b", {}, `${standing}: ${outOf(scoreOf(result.answers))}`),
      create("small", {}, about),
    );
    return create("li", { "data-counts": counts }, words, control);
  }
  const cards = flagged.map(({ roll, attempts, result }) =>
    create(
      "div",
      { className: "card", "data-check-roll": roll },
      create("h3", {}, `Roll ${roll}`),
      create("ul", { className: "attempts" }, ...attempts.map((attempt) => row(attempt, attempt.result === result))),
    ),
  );
  const rule =
    "For each roll, the first attempt handed in counts, with its latest self-marks. " +
    "Two attempts may be two pupils who typed one number, so ask.";
  return create(
    "section",
    { id: "to-check", hidden: !cards.length },
    create("h2", {}, "Rolls to check"),
    paragraph("", rule),
    ...cards,
  );
}
