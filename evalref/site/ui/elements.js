import { find } from "./find.js";
import { ROOT } from "./root.js";

/** @typedef {Node | string | false | 0 | null | undefined} Child */

/**
 * `create("p", {className: "note"}, "Text")`. Children that are strings stay text; false ones are left out.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, unknown>} properties
 * @param {Child[]} children
 */
export function create(name, properties = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(properties)) {
    if (/^(role$|aria-|data-)/.test(key)) element.setAttribute(key, `${value}`);
    else Object.assign(element, { [key]: value });
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** @type {(text: string, onclick: () => unknown, look?: string) => HTMLButtonElement} */
export const button = (text, onclick, look = "") =>
  create("button", { type: "button", className: `button ${look}`, onclick }, text);
/** @type {(className: string, ...children: Child[]) => HTMLElement} */
export const paragraph = (className, ...children) => create("p", { className }, ...children);
/** For the site's own HTML only. @type {(className: string, innerHTML: string, name?: keyof HTMLElementTagNameMap) => HTMLElement} */
export const html = (className, innerHTML, name = "div") => create(name, { className, innerHTML });
/** @type {(address: string | URL, text: string, className?: string) => HTMLElement} */
export const link = (address, text, className = "") => create("a", { href: new URL(address, ROOT), className }, text);

const voice = document.body.appendChild(create("p", { className: "sr-only", role: "status" }));

/** Say something to a screen reader. @param {string | null} text */
export const announce = (text) => (voice.textContent = text);

const toast = find(document, ".toast");
let timer = 0;

/** Show a few words at the foot of the screen. @param {string} words */
export function say(words) {
  toast.textContent = words;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ""), 3000);
}

/** Give the focus to something that is not a control. @type {(element: HTMLElement, options?: FocusOptions) => void} */
export const focusOn = (element, options) => Object.assign(element, { tabIndex: -1 }).focus(options);

/** 2.5 is "2½". @param {number} marks */
export const half = (marks) => (marks % 1 ? `${Math.floor(marks) || ""}½` : `${marks}`);
/** @type {(amount: number, noun: string) => string} */
export const count = (amount, noun) => `${half(amount)} ${noun}${amount > 1 || !amount ? "s" : ""}`;

/** @param {{earned: number, marks: number}} score */
export const outOf = ({ earned, marks }) => `${half(earned)} out of ${half(marks)}`;

/** Those that are there, with a dot between them. @param {unknown[]} words */
export const dotted = (...words) => words.filter(Boolean).join(" · ");
