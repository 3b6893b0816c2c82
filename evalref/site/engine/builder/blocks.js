// Editing a paper. A block is a run of questions with equal marks, of which pupils answer some or all.
import { groupsOf, listOf, MOST_OFFERED, offersChoice } from "../marking/alternatives.js";

/** @import {Listing, Listings} from "../catalogue.js" */
/** @import {Group} from "../marking/alternatives.js" */

/** @type {(group: Group, id: string) => number} */
const placeOf = ({ places }, id) => places.findIndex((place) => place.includes(id));
/** Nothing, if all its questions have gone. @type {(group: Group, listings: Listings) => number | undefined} */
export const sizeOf = ({ places }, listings) => places.flat().flatMap((id) => listings.get(id)?.marks ?? [])[0];

/** "This OR that" is edited as any 1 of 2. @param {string[]} ids */
const opened = (ids) =>
  groupsOf(ids).map(({ any, places }) => ({ any, places: places[1] ? places : places[0].map((id) => [id]) }));

/** The paper's list, with any 1 of 2 written as OR. @param {Group[]} groups */
export const idsFrom = (groups) =>
  listOf(
    groups.map(({ any, places }) => ({ any, places: any === 1 && places.length === 2 ? [places.flat()] : places })),
  );

/** @param {string[]} ids @param {Listings} listings */
export function blocksOf(ids, listings) {
  /** @type {Group[]} */
  const blocks = [];
  for (const group of opened(ids)) {
    const last = blocks.at(-1);
    if (last && ![last, group].some(offersChoice) && sizeOf(last, listings) === sizeOf(group, listings))
      last.any = last.places.push(...group.places);
    else blocks.push(group);
  }
  return blocks;
}

/** @type {(ids: string[], id: string) => string[]} */
export const without = (ids, id) =>
  idsFrom(
    opened(ids).map(({ any, places }) => ({
      any,
      places: places.map((place) => place.filter((other) => other !== id)).filter(({ length }) => length),
    })),
  );

/**
 * One place up (-1) or down (1). A question stays within its choice, and any other steps over a whole choice.
 * Gives nothing when there is nowhere to go.
 * @type {(ids: string[], id: string, step: number) => string[] | undefined}
 */
export function moved(ids, id, step) {
  const groups = opened(ids);
  const at = groups.findIndex((group) => placeOf(group, id) >= 0);
  if (at < 0) return undefined;
  /** @type {[unknown[], number]} */
  const [row, from] = offersChoice(groups[at]) ? [groups[at].places, placeOf(groups[at], id)] : [groups, at];
  if (!row[from + step]) return undefined;
  row.splice(from + step, 0, ...row.splice(from, 1));
  return idsFrom(groups);
}

/** Pupils answer `any` of the block that holds `id`. @type {(ids: string[], id: string, any: number, listings: Listings) => string[]} */
export const answering = (ids, id, any, listings) =>
  idsFrom(blocksOf(ids, listings).map((block) => (placeOf(block, id) < 0 ? block : { ...block, any })));

/** It joins the questions of its size, and adds its marks to the total. @type {(ids: string[], listing: Listing, listings: Listings) => string[]} */
export function withAdded(ids, { id, marks }, listings) {
  const blocks = blocksOf(ids, listings);
  const sizes = blocks.map((block) => sizeOf(block, listings) ?? Infinity);
  const own = blocks[sizes.lastIndexOf(marks)];
  if (own && own.places.length < MOST_OFFERED) {
    own.places.push([id]);
    own.any++;
  } else blocks.splice(sizes.map((size) => size <= marks).lastIndexOf(true) + 1, 0, { any: 1, places: [[id]] });
  return idsFrom(blocks);
}
