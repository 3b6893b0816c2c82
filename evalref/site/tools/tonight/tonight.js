// The night-before route, a step at a time. The address holds the step on show, so Back goes to the one before.
// The step, and the work in it, are also kept as `tonight:` facts for a later visit.
import { leftIn } from "../../engine/cards/round.js";
import { button, create, paragraph } from "../../ui/elements.js";
import { find, findAll } from "../../ui/find.js";
import { moveTo, NOT_SAVING, ready } from "../../ui/question/controls.js";
import { attempts, facts, isSaving, save, saved, watch } from "../../ui/storage/progress.js";
import { deckOf } from "../cards/deck.js";
import { idsIn, placeOf, pose, since } from "./questions.js";

const tool = find(document, ".tonight");
const links = findAll(document, ".steps-list a");
const steps = findAll(document, ".step").map((node) => ({
  node,
  anchor: find(node, "h2").id,
  decks: findAll(node, ".card-deck").map(deckOf),
  posed: findAll(node, "[data-questions]"),
  /** @type {Promise<unknown> | undefined} */
  drawn: undefined,
}));
/** @typedef {(typeof steps)[number]} Step */
/** @type {Step | undefined} */
let current;

/** A step with nothing to answer is done once the pupil has gone on from it. @param {Step} step */
function isDone({ anchor, decks, posed }) {
  if (!decks.length && !posed.length) return Boolean(saved(`tonight:read:${anchor}`));
  return (
    decks.every(({ ids }) => !leftIn({ ids, since }, attempts()).length) &&
    posed.flatMap(idsIn).every((id) => placeOf(id).isFinished)
  );
}

function showRoute() {
  links.forEach((link, i) => {
    link.classList.toggle("done", isDone(steps[i]));
    link.setAttribute("aria-current", steps[i] === current ? "step" : "false");
  });
  tool.replaceChildren(isSaving() ? "" : paragraph("warning", NOT_SAVING));
}

function keepPlace() {
  if (!current) return;
  save("tonight:since", since);
  save("tonight:step", current.anchor);
  if (current === steps.at(-1)) save("tonight:done", true);
  showRoute();
}

/** @param {Step} step */
function draw({ decks, posed }) {
  for (const { ids, play } of decks)
    play({ ids, since }, () => [
      paragraph("verdict tinted right", `All ${ids.length} cards are done. Go on to the next step.`),
    ]);
  return Promise.all(posed.map((node) => pose(node, showRoute)));
}

/** @type {(step: Step, shouldMove: boolean) => Promise<void>} */
async function show(step, shouldMove) {
  current = step;
  for (const { node } of steps) node.classList.toggle("current", node === step.node);
  const drawn = (step.drawn ??= draw(step));
  showRoute();
  if (shouldMove) moveTo(find(step.node, "h2"));
  await drawn;
  if (!shouldMove || current !== step) return;
  const questions = findAll(step.node, ".posed");
  const next = questions.findIndex(({ dataset }) => !placeOf(`${dataset.id}`).isFinished);
  if (next > 0) moveTo(questions[next]);
}

/** @param {string} anchor */
const stepAt = (anchor) => steps.find(({ node }) => node.contains(document.getElementById(anchor)));

/** Leaving by Back passes through earlier steps, so those that are done are skipped. */
function resumed() {
  const kept = stepAt(saved("tonight:step"));
  return kept && (steps.slice(steps.indexOf(kept)).find((step) => !isDone(step)) ?? steps.at(-1));
}

function startAgain() {
  for (const name of [...facts().keys()]) if (name.startsWith("tonight:")) save(name, false);
  history.replaceState(null, "", location.pathname);
  location.reload();
}

async function start() {
  for (const { node, anchor } of steps) {
    find(node, ".onward").onclick = () => save(`tonight:read:${anchor}`, true);
    // Only a pupil who has done something has a place to keep.
    for (const type of ["click", "submit"]) node.addEventListener(type, keepPlace);
    node.addEventListener("input", keepPlace, { once: true });
  }
  const again = button("Start the route again", startAgain);
  steps.at(-1)?.node.after(create("p", { className: "again no-print", lang: "en" }, again));
  const asked = stepAt(location.hash.slice(1)) ?? resumed();
  const first = asked ?? steps[0];
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    show(stepAt(location.hash.slice(1)) ?? (location.hash ? (current ?? first) : first), true);
    keepPlace();
  });
  // Another page has begun the route, or reset it. What is on show here is then out of date, and may be another pupil's.
  watch((name = "tonight:since") => name === "tonight:since" && saved(name) !== since && location.reload());
  await show(first, false);
  ready(tool);
  if (asked && current) show(current, true);
}

start();
