// The list of every question, from the index that build/questions.py writes.

/** @typedef {"choice" | "assertion" | "sum" | "written"} Form */
/** @typedef {{name: string, lesson: string, count: number, levels: [number, Form, ...number[]][]}} Kind A level has its marks, its form, and the numbers of its traps. */
/** @typedef {{lessons: Record<string, string>, levels: string[], piece: number, kinds: Record<string, Kind>, authored: [string, string, number, Form][], true_or_false: string[]}} Index */
/**
 * Enough of a question to choose it and to fetch it. Only a generated one has a `kind` and a `level`.
 * It is a trap if one of its answers is 0 / 0.
 * @typedef {{id: string, lesson: string, marks: number, form: Form, file: string, kind?: string, level?: number, isTrap?: boolean, isTrueOrFalse?: boolean}} Listing
 */
/** @typedef {Map<string, Listing>} Listings By id. */
/** @typedef {Index & {listings: Listings}} Catalogue */

/** @param {Index} index @returns {Catalogue} */
export function catalogueOf(index) {
  /** @type {Listings} */
  const listings = new Map();
  for (const [kind, { lesson, count, levels }] of Object.entries(index.kinds)) {
    levels.forEach(([marks, form, ...traps], i) => {
      const level = i + 1;
      for (let number = 1; number <= count; number++) {
        const id = `${kind}-${level}-${number}`;
        listings.set(id, {
          id,
          lesson,
          marks,
          form,
          kind,
          level,
          isTrap: traps.includes(number),
          file: `bank/${kind}-${level}-${Math.ceil(number / index.piece)}`,
        });
      }
    });
  }
  for (const [id, lesson, marks, form] of index.authored)
    listings.set(id, { id, lesson, marks, form, file: id, isTrueOrFalse: index.true_or_false.includes(id) });
  return { ...index, listings };
}
