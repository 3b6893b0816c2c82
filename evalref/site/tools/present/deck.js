// Fills the window with one slide at a time, and moves by keys, a clicker or taps.
import { announce, button, create, link, paragraph } from "../../ui/elements.js";
import { targetOf } from "../../ui/find.js";

/**
 * @typedef {object} Slide
 * @property {string} name Its number, as in "7B".
 * @property {HTMLElement} node
 * @property {number} [last] Its last step. The first is 0.
 * @property {() => void} [fit] Choose a size for the window, once the slide is in sight.
 * @property {(step: number) => string} [show] Gives the words that this step adds.
 * @property {(step: number) => number} [answerAfter] The next step that completes an answer.
 */

// Clickers send one of the first three pairs.
const KEYS = /** @type {const} */ ({
  PageDown: "next",
  PageUp: "back",
  ArrowRight: "next",
  ArrowLeft: "back",
  ArrowDown: "next",
  ArrowUp: "back",
  " ": "next",
  a: "answer",
  s: "skip",
  f: "fullScreen",
});
const PAUSE = 1000; // Milliseconds. Digits typed within it make one number.

/** Whether the control with the focus has its own use for this key. @param {KeyboardEvent} event */
const isControls = (event) =>
  event.key.startsWith("Arrow")
    ? targetOf(event, "input, select")
    : event.key === " " && targetOf(event, "button, select");

/* eslint-disable compat/compat -- An iPhone cannot fill its screen, and gets no button. */
function fullScreenButton() {
  const toggle = button("Full screen", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.(),
  );
  toggle.hidden = !("requestFullscreen" in document.documentElement);
  document.onfullscreenchange = () =>
    (toggle.textContent = document.fullscreenElement ? "Exit full screen" : "Full screen");
  return toggle;
}
/* eslint-enable compat/compat */

/** @type {(title: string, exit: string) => Slide} */
function ending(title, exit) {
  const words = [create("h2", {}, "The end"), paragraph("", title), link(exit, "Leave the projector", "button")];
  return { name: "End", node: create("section", { className: "slide notice" }, ...words) };
}

/** @type {(content: Slide[], words: {title: string, noun: string, exit: string}) => void} */
export function project(content, { title, noun, exit }) {
  const slides = [...content, ending(title, exit)];
  /** Where each slide was left, so that going back to one that was skipped gives nothing away. @type {number[]} */
  const steps = slides.map(({ last = 0 }, i) => Math.min(history.state?.steps?.[i] ?? 0, last));
  let at = 0;
  let typed = { digits: "", time: 0 };

  const isFinished = () => steps[at] === (slides[at].last ?? 0);
  const moves = {
    back: () => (steps[at] ? go(at, steps[at] - 1) : go(at - 1, steps[at - 1])),
    next: () => (isFinished() ? go(at + 1) : go(at, steps[at] + 1)),
    answer: () => isFinished() || go(at, slides[at].answerAfter?.(steps[at])),
    skip: () => go(at + 1),
    fullScreen: () => buttons.fullScreen.click(),
  };
  const buttons = {
    back: button("Back", moves.back),
    next: button("Next", moves.next, "primary"),
    answer: button("Answer", moves.answer),
    skip: button("Skip", moves.skip),
    fullScreen: fullScreenButton(),
  };
  const menu = create(
    "select",
    { className: "field", "aria-label": "Go to", onchange: () => (go(menu.selectedIndex), screen.focus()) },
    ...content.map(({ name }) => new Option(`${noun} ${name}`)),
    new Option("The end"),
  );
  const screen = create("div", { className: "screen", tabIndex: -1 }, ...slides.map(({ node }) => node));
  const bar = create(
    "nav",
    { "aria-label": "Projector" },
    link(exit, "Leave", "button"),
    create("h1", {}, title),
    menu,
    ...Object.values(buttons),
  );

  /** @type {(place: number, step?: number, isStale?: boolean) => void} */
  function go(place, step = 0, isStale = place !== at) {
    if (!slides[place]) return;
    const { name, fit, show } = slides[place];
    at = menu.selectedIndex = place;
    steps[at] = step;
    slides.forEach(({ node }, i) => (node.hidden = i !== at));
    if (isStale) fit?.();
    announce(show?.(step) ?? slides[at].node.innerText);
    buttons.back.disabled = !at && !step;
    buttons.next.disabled = buttons.skip.disabled = at === content.length;
    buttons.answer.disabled = isFinished();
    // A control that is now hidden or disabled must not take the keyboard with it.
    if (!document.activeElement?.matches("nav :enabled, .slide:not([hidden]) *")) screen.focus();
    // The steps stay out of the address, so that a copied link opens with no answer showing.
    history.replaceState({ steps }, "", `#${name}`);
  }

  /** "7" finds 7A too. @param {string} number */
  const placeOf = (number) => slides.findIndex(({ name }) => name === number || name === `${number}A`);

  function followAddress() {
    const place = Math.max(0, placeOf(location.hash.slice(1)));
    go(place, steps[place], true);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, timeStamp: time } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isControls(event)) return;
    const move = KEYS[/** @type {keyof KEYS} */ (key.length > 1 ? key : key.toLowerCase())];
    if (!move && !/^\d$/.test(key)) return;
    event.preventDefault();
    if (event.repeat) return; // A thumb that rests on the clicker must not run through the answers.
    if (move) return moves[move]();
    typed = { digits: (time - typed.time < PAUSE ? typed.digits : "") + key, time };
    go(placeOf(typed.digits));
  }

  buttons.answer.hidden = buttons.skip.hidden = !content.some(({ last }) => last);
  screen.onclick = (event) => targetOf(event, "a, .explorable") || moves.next();
  // After a click on a button, Space should move on, and not press that button again.
  bar.onclick = (event) => event.detail && targetOf(event, "button") && screen.focus();
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followAddress);
  addEventListener("resize", () => go(at, steps[at], true));
  document.title = title;
  document.body.append(create("main", { className: "projector md-typeset" }, screen, bar));
  followAddress();
}
