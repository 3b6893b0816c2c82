// The Practice page. The address holds the topic, the level and the question on show.
// The work on that question is in `history.state`, so a reload or Back returns to it.
import { DUE, isMixed, MISSED, nextQuestion } from "../../engine/choose.js";
import { isMiss, masteryOf, resultsOf, runOf } from "../../engine/history.js";
import { outcomeOf } from "../../engine/question.js";
import { seeded } from "../../engine/random.js";
import { dueOf } from "../../engine/today.js";
import { announce, button, count, create, dotted, link, paragraph } from "../../ui/elements.js";
import { find } from "../../ui/find.js";
import { actions, copyButton, failed, moveTo, ready } from "../../ui/question/controls.js";
import { frame } from "../../ui/question/pieces.js";
import { steps } from "../../ui/question/steps.js";
import { afterPaint } from "../../ui/storage/later.js";
import { loadMarker } from "../../ui/storage/marker.js";
import { attempts, keepFresh, now, past, record, save, saved } from "../../ui/storage/progress.js";
import { catalogue, fetchAhead, loadQuestion, LUCK } from "../../ui/storage/questions.js";
import { dueList } from "./due.js";
import { examDateBox } from "./exam-date.js";
import { masteryPanel } from "./mastery.js";

/** @import {Catalogue, Listing} from "../../engine/catalogue.js" */
/** @import {Question, Work} from "../../engine/question.js" */
/** @typedef {{id?: string, dealt?: boolean, mixed?: boolean, since: number, at?: number, works: Work[]}} Place */

const tool = find(document, ".practice");
const [topic, level] = tool.querySelectorAll("select");
const stage = find(tool, ".stage");
/** @type {Listing[]} */
const shown = [];
const arrivedAt = now();
const random = seeded(LUCK);
let showMastery = () => {};
let showExamDate = () => {};
/** @type {(() => void) | null} */
let showEnding;
/** @type {Listing | null | undefined} */
let upcoming;
/** @type {Place} */
let place;

/** @param {{id: string}} [question] */
const placeFor = (question) => ({ id: question?.id, since: Date.now(), works: [] });
/** @param {string} [address] */
const keepPlace = (address) => history.replaceState({ place }, "", address);

/** Everything that follows from the pupil's history. */
function refresh() {
  upcoming = null;
  showMastery();
  showExamDate();
  showEnding?.();
}

/** @param {import("../../engine/history.js").Attempt} attempt */
function praise(attempt) {
  if (isMiss(attempt)) return "Good effort. This one will come back, so you can try it again.";
  if (attempt.isCopied) return "Right. You had just seen this answer, so it is not counted.";
  const { masteredBy } = masteryOf(attempts(), attempt.lesson);
  if (masteredBy?.at === attempt.at) return `Well done! You have mastered “${catalogue.lessons[attempt.lesson]}”.`;
  if (!attempt.isNew) return "Well done! You met this one less than a day ago, so your run stays as it was.";
  const run = runOf(attempts().filter(({ at }) => at >= arrivedAt));
  return run > 1 ? `Well done! That is ${run} in a row.` : "Well done!";
}

/** @param {Question} question */
function view(question) {
  const { id, title, marks, parts } = question;
  const worth = dotted(catalogue.levels[Number(catalogue.listings.get(id)?.level) - 1], count(marks, "mark"));
  const last = resultsOf(attempts().filter(({ at }) => at !== place.at)).get(id);
  const again = last && isMiss(last) && create("span", { className: "question-result" }, "A second chance");
  const ending = create("div", { role: "status" });
  const next = button("Skip", goOn, "next");
  const here = place;
  const recorded = () => attempts().find((attempt) => attempt.id === id && attempt.at === here.at);

  function goOn() {
    next.textContent = "Loading…";
    next.onclick = null;
    deal(true);
  }

  function changed() {
    const { score, isFinished } = outcomeOf(question, here.works);
    // An attempt that a reset in another tab has cleared stays cleared.
    if (score !== undefined && (!here.at || recorded()))
      record(question, { at: (here.at ??= now()), score, dealt: here.dealt, mixed: here.mixed });
    keepPlace();
    if (score === undefined) return;
    upcoming = null;
    showEnding?.();
    if (isFinished && parts.at(-1)?.boxes.length && here.works.at(-1)?.end === "solved") next.focus();
    afterPaint(() => {
      showMastery();
      // Fetch the next question while the pupil reads the reply.
      upcoming = choose();
      if (upcoming) fetchAhead([upcoming.id]);
    });
  }

  showEnding = () => {
    const { isFinished, missedPart } = outcomeOf(question, here.works);
    if (!isFinished) return;
    const attempt = recorded();
    const revise = missedPart
      ? [" Revise: ", link(`notes/${missedPart.lesson}/`, catalogue.lessons[missedPart.lesson])]
      : [];
    ending.replaceChildren(
      attempt
        ? create("p", { className: `ending tinted${missedPart ? "" : " right"}` }, praise(attempt), ...revise)
        : "",
    );
    next.textContent = "Next question";
    next.classList.add("primary");
  };
  showEnding();

  const heading = [paragraph("question-marks", worth, again), create("h2", {}, title)];
  return frame(
    question,
    heading,
    steps(question, here.works, here.since, changed),
    ending,
    actions(next, copyButton()),
  );
}

/** @param {Question} question */
function viewOrAfresh(question) {
  try {
    return view(question);
  } catch {
    // The kept work does not fit: the question has been corrected since.
    place = placeFor(question);
    return view(question);
  }
}

/** The topic is what is due or what is missed, and none of it is left. */
function nothingLeft() {
  const due = topic.value === DUE ? dueOf(catalogue.listings, past()) : undefined;
  return create(
    "div",
    { className: "card" },
    create("h2", {}, due ? "No questions are due" : "Nothing to try again"),
    due ? dueList(due) : create("p", {}, "Any question that you miss on this site will wait for you here."),
    create("p", {}, link("practice/", "Get a new question", due?.cards.length ? "button" : "button primary")),
  );
}

const choose = () =>
  nextQuestion(catalogue.listings, { topic: topic.value, level: Number(level.value) }, { ...past(), shown }, random);

/** @type {(shouldMove: boolean, ...notes: Node[]) => Promise<void>} */
const deal = (shouldMove, ...notes) =>
  show({ ...placeFor(upcoming ?? choose()), dealt: true, mixed: isMixed(topic.value) }, shouldMove, ...notes);

/** @param {Place} to @param {boolean} shouldMove @param {Node[]} notes */
async function show(to, shouldMove, ...notes) {
  const isFirst = !place;
  const listing = catalogue.listings.get(to.id ?? "");
  place = to;
  upcoming = showEnding = null;
  if (listing) shown.push(listing);
  level.disabled = [MISSED, DUE].includes(topic.value);
  const state = Object.entries({ topic: topic.value, level: level.value, problem: listing?.id ?? "" }).filter(
    ([, value]) => value,
  );
  keepPlace(`?${new URLSearchParams(state)}`.replaceAll("%2F", "/"));
  const marker = to.works.some(({ texts }) => texts) && loadMarker(); // Kept answers are marked again.
  const [question] = await Promise.all([listing && loadQuestion(listing), marker]).catch(() => []);
  if (place !== to) return; // A later choice overtook this one.
  const node = question ? viewOrAfresh(question) : listing ? failed(() => show(to, true)) : nothingLeft();
  stage.replaceChildren(...notes, node);
  ready(tool);
  const heading = find(node, "h2, [role=alert]");
  if (shouldMove) moveTo(heading, stage);
  else if (!isFirst) announce(`Now showing: ${heading.textContent}`);
}

/** @param {Catalogue} catalogue */
function fillMenus({ lessons, kinds, levels }) {
  const options = (/** @type {string[][]} */ pairs) => pairs.map(([value, text]) => new Option(text, value));
  const otherKinds = Object.entries(kinds).filter(([, { name, lesson }]) => name !== lessons[lesson]);
  topic.append(
    create("optgroup", { label: "Lessons" }, ...options(Object.entries(lessons))),
    create("optgroup", { label: "Kinds of question" }, ...options(otherKinds.map(([kind, { name }]) => [kind, name]))),
  );
  level.replaceChildren(...options(levels.map((name, i) => [`${i + 1}`, name])));
}

/** @param {HTMLSelectElement} menu @param {string} value */
function select(menu, value) {
  menu.value = value;
  if (menu.selectedIndex < 0) menu.selectedIndex = 0;
}

async function start() {
  const asked = new URLSearchParams(location.search);
  const listing = catalogue.listings.get(asked.get("problem") ?? "");
  fillMenus(catalogue);
  select(topic, asked.get("topic") ?? "");
  select(level, asked.get("level") ?? listing?.level ?? saved("level"));
  topic.onchange = level.onchange = () => {
    save("level", Number(level.value));
    upcoming = null;
    deal(false);
  };
  showMastery = masteryPanel(find(document, ".progress"), catalogue, refresh, () => {
    refresh();
    deal(false); // The next pupil is not shown the last one's answers.
  });
  showExamDate = examDateBox(find(document, ".exam-date"), refresh);
  refresh();
  keepFresh(refresh);
  addEventListener("hashchange", () => keepPlace()); // A jump within the page is a new entry in its history.
  const isLost = asked.has("problem") && !listing;
  const notes = isLost
    ? [create("p", { className: "warning" }, "No question has that link. Here is another one.")]
    : [];
  const target = document.getElementById(location.hash.slice(1));
  const kept = history.state?.place;
  if (listing) await show(kept?.id === listing.id ? kept : placeFor(listing), false);
  else await deal(false, ...notes);
  target?.scrollIntoView(); // It moved when the question arrived.
}

start();
