// Shows a round of definition cards, one at a time.
import { leftIn } from "../../engine/cards/round.js";
import { stageOf } from "../../engine/review.js";
import { create, paragraph } from "../../ui/elements.js";
import { find } from "../../ui/find.js";
import { moveTo, NOT_SAVING } from "../../ui/question/controls.js";
import { attempts, isSaving } from "../../ui/storage/progress.js";
import { keepTyped } from "../../ui/storage/typed.js";
import { TASKS, turnOf } from "./card.js";

/** @import {Round} from "../../engine/cards/round.js" */
/** @import {Child} from "../../ui/elements.js" */

/** @param {HTMLElement} node The deck that cards.py wrote. */
export function deckOf(node) {
  /** @type {import("./card.js").Card[]} */
  const cards = JSON.parse(find(node, "script").textContent);

  /** @type {(round: Round, ending: () => Child[], shouldMove?: boolean) => void} */
  function play(round, ending, shouldMove) {
    const history = attempts();
    const left = leftIn(round, history);
    const card = cards.find(({ id }) => id === left[0]);
    const face = create("div", { className: "card" });
    if (card) {
      const stage = stageOf(history, card.id);
      const done = `${round.ids.length - left.length} of ${round.ids.length} done`;
      Object.assign(face.dataset, { card: card.id, stage });
      face.append(
        paragraph("task", create("b", {}, TASKS[stage]), done),
        create("h2", {}, card.title),
        turnOf(card, stage, () => play(round, ending, true)),
      );
      // Each attempt at the card ends a turn, so the next turn starts blank.
      keepTyped(face, `${round.since}:${card.id}:${history.filter(({ id }) => id === card.id).at(-1)?.at}`);
    } else face.append(create("div", {}, ...ending()));
    node.replaceChildren(face, isSaving() ? "" : paragraph("warning", NOT_SAVING));
    if (shouldMove) moveTo(face);
  }

  return { ids: cards.map(({ id }) => id), play };
}
