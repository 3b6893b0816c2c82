// One class's results for one paper.
import { shortName } from "../../engine/paper.js";
import { csvOf } from "../../engine/results/csv.js";
import { isFlagged, registerOf, rivalsOf } from "../../engine/results/register.js";
import { percentOf, tally } from "../../engine/results/tally.js";
import { button, count, create, dotted, paragraph } from "../../ui/elements.js";
import { actions, holdTaps } from "../../ui/question/controls.js";
import { catalogue } from "../../ui/storage/questions.js";
import { download } from "../../ui/storage/send.js";
import { grids } from "./grid.js";
import { describe, drop, keep } from "./kept.js";
import { reteach } from "./reteach.js";
import { noteOf, notSent, toCheck } from "./rolls.js";
import { topicOf } from "./words.js";

/** @typedef {{code: string, title?: string, ids: string[], questions: import("../../engine/question.js").Question[]}} Paper */

/** A code does not say whose class it is, so only she can part them. @param {number} rolls */
const mixedWords = (rolls) =>
  `${rolls} rolls have more than one attempt. If these are two classes, their marks are mixed below. ` +
  "Delete this paper’s results, and paste each class’s messages under its own name.";

/**
 * @param {import("./kept.js").Class} group
 * @param {Paper} paper
 * @param {{all: () => void, saving: () => void}} redraw What to call when she has changed something.
 */
export function report(group, { code, title, ids, questions }, redraw) {
  const pupils = registerOf(
    group.results.filter(({ paper }) => paper === code),
    group.leftOut,
  );
  const flagged = pupils.filter(isFlagged);
  const rivals = rivalsOf(pupils);
  const results = pupils.flatMap(({ result }) => result ?? []);
  const counts = tally(ids, questions, results, Object.keys(catalogue.lessons));
  function save() {
    const notes = new Map(pupils.map((pupil) => [pupil.roll, noteOf(pupil)]));
    const paper = dotted(shortName(code), title, group.name);
    const csv = csvOf(counts, { paper, topicOf, noteOf: (roll) => notes.get(roll) ?? "" });
    download(csv, "text/csv;charset=utf-8", `results-${paper.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.csv`);
  }
  /** @param {import("../../engine/results/register.js").Attempt} attempt */
  function toggle({ isLeftOut, codes }) {
    holdTaps();
    if (isLeftOut) drop(group.id, ["out"], codes);
    else keep(group.id, "out", codes);
    redraw.all();
  }
  /** @param {number} size */
  function resized(size) {
    describe(group.id, "size", size);
    redraw.saving();
  }
  const average = percentOf(counts.total);
  const jumps = {
    "#marks": "Marks",
    "#not-sent": "Not sent",
    ...(flagged.length && { "#to-check": `${count(flagged.length, "roll")} to check` }),
  };
  return [
    paragraph(
      "overview",
      create("b", {}, `${group.name}: ${count(results.length, "pupil")}`),
      average !== undefined && `, with ${average}% of the marks. `,
      " Each roll’s first attempt counts, unless you leave it out.",
    ),
    ...(rivals ? [create("p", { className: "warning", "data-rivals": rivals }, mixedWords(rivals))] : []),
    paragraph("jumps no-print", ...Object.entries(jumps).map(([href, words]) => create("a", { href }, words))),
    ...(results.length ? [reteach(counts, ids, title || `paper ${shortName(code)}`)] : []),
    create(
      "section",
      { id: "marks" },
      create("h2", {}, "Marks"),
      actions(button("Download CSV", save)),
      ...grids(
        counts,
        flagged.map(({ roll }) => roll),
      ),
    ),
    notSent(pupils, group.size, resized),
    toCheck(flagged, toggle),
  ];
}
