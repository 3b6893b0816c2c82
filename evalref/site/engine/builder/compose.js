// Choosing a teacher's questions: a whole balanced paper, or one question in place of another.
import { best, fits, twinOf } from "../choose.js";
import { MOST_OFFERED } from "../marking/alternatives.js";
import { sum } from "../question.js";
import { seeded } from "../random.js";
import { idsFrom } from "./blocks.js";

/** @import {Listing} from "../catalogue.js" */
/** @import {Offer, Stock} from "./stock.js" */
/** @typedef {{lessons: string[], total: number, hasChoice: boolean}} Wish */

// One more is the same sum yet again, and is taken only when nothing else is left.
const MOST_OF_A_KIND = 2;

/** @param {Stock} stock @returns {Wish} */
export const usualWish = ({ order, shapes }) => ({
  lessons: order,
  total: Number(Object.keys(shapes)[0]),
  hasChoice: true,
});

/**
 * How many questions of each size to answer: the most marks up to the total, and then the nearest to the shape.
 * @type {(shape: Offer[], supply: number[], total: number) => {counts: number[], short: number, off: number}}
 */
function countsFor([offer, ...rest], [most, ...supply], total) {
  if (!offer) return { counts: [], short: total, off: 0 };
  const ways = Array.from({ length: 1 + Math.min(most, Math.floor(total / offer.marks)) }, (_, count) => {
    const { counts, short, off } = countsFor(rest, supply, total - count * offer.marks);
    return { counts: [count, ...counts], short, off: off + offer.marks * (count - offer.answered) ** 2 };
  });
  return ways.reduce((a, b) => ((b.short - a.short || b.off - a.off) < 0 ? b : a));
}

/**
 * A paper with the wished total, or with as many marks as the lessons hold.
 * @type {(stock: Stock, wish: Wish, seed: string) => string[]}
 */
export function compose(stock, { lessons, total, hasChoice }, seed) {
  const random = seeded(seed);
  const families = stock.familiesOf(lessons);
  const sections = stock.shapes[total].map((offer) => ({
    ...offer,
    families: families.filter(([{ marks }]) => marks === offer.marks),
    chosen: /** @type {Listing[]} */ ([]),
  }));
  const supply = sections.map(({ families }) => sum(families.map(({ length }) => length)));
  const { counts } = countsFor(sections, supply, total);
  /** @type {Set<number>} */
  const echoes = new Set();
  /** How often each lesson has been used. @type {Record<string, number>} */
  const lessonUses = {};
  /** @type {Record<string, number>} */
  const kindUses = {};
  const isEcho = (/** @type {Listing} */ { id }) => echoes.has(stock.subjectOf(id));
  const usesOf = (/** @type {Listing} */ { kind = "" }) => kindUses[kind] ?? 0;
  const isPlain = (/** @type {Listing} */ listing) => !isEcho(listing) && !listing.isTrap;

  /** Add the best question left. One that only widens the choice is not worth a repeat. @type {(section: typeof sections[0], isSpare: boolean) => void} */
  function take({ marks, families, chosen }, isSpare) {
    const slot = stock.turns[marks][chosen.length % stock.turns[marks].length];
    const candidates = families.map((family) => family[Math.floor(random() * family.length)]);
    const usable = candidates.map((one, i) => (isPlain(one) ? one : (families[i].find(isPlain) ?? one)));
    const winner = best(
      usable.filter((listing) => !chosen.includes(listing) && !(isSpare && isEcho(listing))),
      (listing) => [
        Number(isEcho(listing)),
        Number(usesOf(listing) >= MOST_OF_A_KIND),
        Number(!fits(listing, slot)),
        usesOf(listing),
        // A lesson counts twice in its own section, so that each section is spread too.
        (lessonUses[listing.lesson] ?? 0) + chosen.filter(({ lesson }) => lesson === listing.lesson).length,
        random(),
      ],
    );
    if (!winner) return;
    chosen.push(winner);
    for (const subject of stock.echoesOf(winner.id)) echoes.add(subject);
    lessonUses[winner.lesson] = (lessonUses[winner.lesson] ?? 0) + 1;
    if (winner.kind) kindUses[winner.kind] = usesOf(winner) + 1;
  }

  // The long questions are the fewest, so they go first.
  const longFirst = [...sections.entries()].reverse();
  for (const [i, section] of longFirst) for (let n = 0; n < counts[i]; n++) take(section, false);
  for (const [i, section] of longFirst) {
    const spares = hasChoice && counts[i] ? Math.min(section.offered - section.answered, MOST_OFFERED - counts[i]) : 0;
    for (let n = 0; n < spares; n++) take(section, true);
  }
  const position = (/** @type {Listing} */ { lesson }) => stock.order.indexOf(lesson);
  return idsFrom(
    sections.map(({ chosen }, i) => ({
      any: counts[i],
      places: chosen.sort((a, b) => position(a) - position(b)).map(({ id }) => [id]),
    })),
  );
}

/**
 * Another question for the same marks: from the same lesson while it has any, and then from the other `lessons`.
 * Those in `seen` come round again only when no new one is left, the earliest first.
 * @type {(stock: Stock, paper: {ids: string[], lessons: string[], seen: string[]}, model: Listing, seed: string) => string | undefined}
 */
export function swapFor(stock, { ids, lessons, seen }, model, seed) {
  const echoes = new Set(ids.filter((id) => id !== model.id).flatMap(stock.echoesOf));
  const others = stock
    .familiesOf([...lessons, model.lesson])
    .flat()
    .filter(({ id, marks }) => marks === model.marks && !ids.includes(id));
  const isEcho = (/** @type {Listing} */ { id }) => echoes.has(stock.subjectOf(id));
  // New numbers in a story that she has just turned down would not look new.
  const stale = new Set([model.id, ...seen].map(stock.subjectOf));
  const fresh = others.filter((listing) => !isEcho(listing) && !stale.has(stock.subjectOf(listing.id)));
  const twin = twinOf(new Map(fresh.map((listing) => [listing.id, listing])), model, [], seed);
  const rankOf = (/** @type {Listing} */ listing) => [
    seen.lastIndexOf(listing.id),
    Number(isEcho(listing)),
    Number(listing.form !== model.form),
    seeded(`${seed} ${listing.id}`)(),
  ];
  return (twin ?? best(others, rankOf))?.id;
}
