// What Practice and the mock test have around their questions.
import { button, create, focusOn, paragraph } from "../elements.js";
import { copyLink } from "../storage/send.js";

const DOUBLE_TAP = 500;
let tappedAt = -Infinity;
addEventListener("pointerup", () => (tappedAt = performance.now()), true);

/** Call this when a tap changes what is under the finger, so that the second half of a double tap does nothing. */
export function holdTaps() {
  const wait = tappedAt + DOUBLE_TAP - performance.now();
  if (wait <= 0 || document.body.style.pointerEvents) return;
  document.body.style.pointerEvents = "none";
  setTimeout(() => (document.body.style.pointerEvents = ""), wait);
}

/** Move the reader, and the screen, to something that is not a control. @param {HTMLElement} element */
export function moveTo(element, top = element) {
  holdTaps();
  focusOn(element, { preventScroll: true });
  top.scrollIntoView({ block: "start" });
}

/** The tool has drawn its first screen. @param {Element} tool */
export function ready(tool) {
  tool.removeAttribute("aria-busy");
  document.body.classList.add("drawn");
}

/** @param {import("../elements.js").Child[]} children */
export const actions = (...children) => paragraph("actions no-print", ...children);

export const copyButton = (address = () => new URL(location.search, location.href)) =>
  button("Copy link", () => copyLink(address()));

/** @type {(words: string, control: Node) => HTMLElement} */
export const fault = (words, control) =>
  create("div", { className: "card" }, create("p", { role: "alert" }, words), paragraph("", control));

/** @param {() => unknown} retry */
export const failed = (retry) =>
  fault("This did not load. Check your connection. Your work is safe.", button("Try again", retry, "primary"));

export const NOT_SAVING = "This browser is not saving your work. It will be lost when you leave or reload this page.";
