// Wrap the first use of each term in a paragraph. The text stays the same, and a second pass changes nothing.
import { ENTRIES } from "./entries.js";
import { spot } from "./spot.js";

// A name of its own, so that no tool's rule for a <span> applies to it.
export const TERM = "hindi-term";
const INLINE = `strong, em, b, i, mark, span, ${TERM}`;
const LEFT_ALONE = [
  "a, button, label, summary, select, textarea, [contenteditable], [role=button]:not(hindi-term)", // A tap has a job here.
  "h1, h2, h3, h4, pre, code, math, .working, svg, script, style, noscript, .sr-only, [aria-hidden=true], [role=img]",
  "[role=status], [aria-live], [data-explorable] .stage", // Redrawn, or read aloud, at each change.
  ".card-deck form, .own-words", // A definition that is being tested, and what the pupil wrote.
  ".tiles", // Each is one link.
  ".picture :is(td, th)", // Its labels are too close together for a finger.
  ".sheet", // A worksheet is shown as it will print.
].join();

/** @typedef {{text: string, node?: Text}} Piece Without a node, it is only context. */

/** A term may run across bold words or search marks, so a block's text is read whole.
 * @param {Element} element @param {Element[]} blocks Gains the blocks inside it. @returns {Piece[]} */
function piecesOf(element, blocks) {
  return [...element.childNodes].flatMap((node) => {
    if (node instanceof Text) return { text: node.data, node };
    if (!(node instanceof Element)) return [];
    if (node.matches(LEFT_ALONE)) return { text: "\ufffc" };
    if (node.matches(INLINE)) return piecesOf(node, blocks);
    blocks.push(node);
    return { text: "\n\ufffc" };
  });
}

/** @param {Piece[]} pieces */
function* rangesIn(pieces) {
  const seen = new Set();
  for (const { entry, start, end } of spot(pieces.map(({ text }) => text).join(""))) {
    if (seen.has(entry)) continue;
    seen.add(entry);
    let at = 0;
    for (const { text, node } of pieces) {
      const [from, to] = [Math.max(start - at, 0), Math.min(end - at, text.length)];
      if (node && from < to && canWrap(node)) yield { entry, node, from, to, isFirst: at <= start };
      at += text.length;
    }
  }
}

/** In a flex or grid box, a wrapped word would become an item of its own, and move. @param {Text} node */
const canWrap = ({ parentElement: parent }) =>
  parent && !parent.closest(TERM) && !/flex|grid/.test(getComputedStyle(parent).display);

/** Underline in these elements, and in all that they hold. @param {Element[]} elements */
export function underline(elements) {
  const free = elements.filter((element) => element.isConnected && !element.closest(LEFT_ALONE));
  const blocks = new Set(free.map((element) => element.closest(`:not(${INLINE})`) ?? element));
  const ranges = [];
  for (const block of blocks) {
    /** @type {Element[]} */
    const inner = [];
    ranges.push(...rangesIn(piecesOf(block, inner)));
    for (const next of inner) blocks.add(next);
  }
  // From the end, so that cutting a text leaves the earlier places in it as they were.
  for (const { entry, node, from, to, isFirst } of ranges.reverse()) {
    if (to < node.length) node.splitText(to);
    const word = from ? node.splitText(from) : node;
    const term = document.createElement(TERM);
    term.dataset.entry = `${ENTRIES.indexOf(entry)}`;
    if (isFirst) Object.assign(term, { tabIndex: 0 }).setAttribute("role", "button");
    word.replaceWith(term);
    term.append(word);
  }
}
