// What counts as a word: the same in the index, in a query, on a card and in a page.

// "F1score" and "ConfusionMatrix" are two words each. "0.8" and "+ve" are one. A letter keeps its marks.
const WORD = /[+−–-] ?ve\b|\p{Lu}?\p{Ll}+\d*|[\p{L}\p{M}][\p{L}\p{M}\p{Join_C}]*\d*|\d+(?:\.\d+)?/gu;
const TYPES = new Map(Object.entries({ i: "1", one: "1", ii: "2", two: "2" }));

/** @param {string} text @returns {{word: string, start: number, end: number}[]} */
function tokens(text) {
  let word = "";
  return Array.from(text.matchAll(WORD), ({ 0: found, index: start }) => {
    const lower = found.toLowerCase();
    if ("+−–-".includes(lower[0])) word = lower[0] === "+" ? "positive" : "negative";
    else word = (word === "type" && TYPES.get(lower)) || lower;
    return { word, start, end: start + found.length };
  });
}

/** @param {string} text */
export const wordsOf = (text) => tokens(text).map(({ word }) => word);

/** The first item with the highest score. @type {<T>(items: T[], score: (item: T) => number) => T | undefined} */
export function best(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The text in pieces, with a `<mark>` round each wanted word. @param {string} text @param {Set<string>} wanted */
export function marked(text, wanted) {
  /** @type {(string | HTMLElement)[]} */
  const pieces = [];
  let done = 0;
  for (const { start, end } of tokens(text).filter(({ word }) => wanted.has(word))) {
    const mark = Object.assign(document.createElement("mark"), { className: "found" });
    mark.append(text.slice(start, end));
    pieces.push(text.slice(done, start), mark);
    done = end;
  }
  return [...pieces, text.slice(done)];
}
