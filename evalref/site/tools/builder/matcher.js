// Finds questions by their words, with the site's own search. It is fetched when she first searches.
import { finder } from "../search/finder.js";

/** @import {Catalogue, Listing} from "../../engine/catalogue.js" */
/** @import {Stock} from "../../engine/builder/stock.js" */

// Every kind is told in every story, and would crowd out all else.
const STORIES_OF_A_KIND = 2;
// Where two levels have the same marks, the earlier of these is offered.
const LEVELS = [2, 1, 3];

/**
 * @param {Catalogue} catalogue
 * @param {Stock} stock
 * @param {[title: string, text: string][]} words By subject.
 * @returns {(query: string) => Listing[]}
 */
export function matcher({ authored, kinds, lessons, listings }, { stories }, words) {
  const { add, build } = finder();
  authored.forEach(([id, lesson], subject) =>
    add({ address: "", name: lessons[lesson], weight: 1, sections: [[id, ...words[subject], ""]] }),
  );
  for (const [kind, { name, lesson }] of Object.entries(kinds))
    for (const subject of new Set(stories[kind])) {
      const [title, text] = words[subject];
      const number = `${stories[kind].indexOf(subject) + 1}`;
      add({ address: kind, name: `${lessons[lesson]} sum`, weight: 1, sections: [[number, title, text, name]] });
    }
  const search = build(Infinity);

  /** @type {(kind: string, number: string) => Listing[]} */
  const sizesOf = (kind, number) =>
    LEVELS.flatMap((level) => listings.get(`${kind}-${level}-${number}`) ?? []).filter(
      ({ marks }, i, all) => all.findIndex((other) => other.marks === marks) === i,
    );

  return (query) => {
    /** @type {Record<string, number>} */
    const told = {};
    return search(query).flatMap(({ page: { address: kind }, anchor }) => {
      if (!kind) return listings.get(anchor) ?? [];
      told[kind] = (told[kind] ?? 0) + 1;
      return told[kind] > STORIES_OF_A_KIND ? [] : sizesOf(kind, anchor);
    });
  };
}
