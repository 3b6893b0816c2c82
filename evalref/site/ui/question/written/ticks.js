// A written answer's marking points at work, whether in_page.py or pieces.js drew them.
import { focusOn, outOf, say } from "../../elements.js";
import { find } from "../../find.js";
import { retrying } from "../../storage/later.js";

/** @typedef {() => string} Words What the pupil has typed, if anything. */

/** @type {() => Promise<typeof import("./guide.js")>} */
const loadGuide = retrying((failures) => import(`./guide.js?${failures}`));

/** @param {Element} points */
const boxesIn = (points) => [...points.querySelectorAll("input")];

/** Show what the typed words seem to cover. Its code is fetched only now. @type {(points: HTMLElement, words: Words) => Promise<void>} */
const check = (points, words) =>
  loadGuide().then(
    ({ guide }) => guide(points, words().trim()),
    () => say("Your words were not checked. Check your connection."),
  );

/** Add up the ticks, and show the total. A tick that the typed words do not bear out waits for the pupil to insist.
 * @type {(points: Element) => [ticks: string, share: number]} */
export function showTotal(points) {
  let [ticks, earned, marks] = ["", 0, 0];
  for (const box of boxesIn(points)) {
    const counts = Number(box.checked && !box.closest('[data-found="no"]:not([data-insisted])'));
    ticks += counts;
    marks += Number(box.value);
    earned += counts * Number(box.value);
  }
  find(points, ".points-total [role=status]").textContent = `You get ${outOf({ earned, marks })}.`;
  return [ticks, earned / marks];
}

/** Check the words again, and then show the total.
 * @type {(points: HTMLElement, words: Words, then?: (ticks: string, share: number) => unknown) => unknown} */
export function recount(points, words, then) {
  function add() {
    const total = showTotal(points);
    then?.(...total);
  }
  return words().trim() || points.querySelector(".guide") ? check(points, words).then(add) : add();
}

/** Hear each time that the pupil changes the ticks.
 * @type {(points: HTMLElement, words: Words, ticked: (ticks: string, share: number) => unknown) => void} */
export function onTicks(points, words, ticked) {
  const changed = (points.onchange = () => void recount(points, words, ticked));
  find(points, ".points-total button").onclick = () => {
    for (const box of boxesIn(points)) box.checked = false;
    changed();
  };
}

/** Make the Check button in `box` work. `reveal` puts the points on the screen.
 * @type {(box: Element, points: HTMLElement, words: Words, reveal?: () => unknown) => void} */
export function onCheck(box, points, words, reveal) {
  find(box, "[data-check]").onclick = async () => {
    if (!words().trim()) {
      find(box, "textarea").focus();
      return say("Type your answer first. If it is on paper, show the answer.");
    }
    reveal?.();
    await check(points, words);
    if (points.querySelector(":checked")) points.dispatchEvent(new Event("change"));
    focusOn(points, { preventScroll: true });
    points.scrollIntoView({ block: "nearest" });
  };
}
