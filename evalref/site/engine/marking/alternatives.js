// Choice within a paper. In its list of ids, OR stands between the alternatives for one place,
// and `anyOf(4, 6)` stands before six places of which a pupil answers four.

/** @typedef {{places: string[][], any: number}} Group A place that offers no such choice is a group of its own. */

export const OR = "or";
export const MOST_OFFERED = 12;
/** @type {(any: number, offered: number) => string} */
const anyOf = (any, offered) => `any-${any}-of-${offered}`;

const OFFERS = new Map(
  Array.from({ length: MOST_OFFERED + 1 }).flatMap((_, offered) =>
    Array.from({ length: offered - 1 }, (_, i) => /** @type {const} */ ([anyOf(i + 1, offered), [i + 1, offered]])),
  ),
);
/** All that a list can hold besides questions. */
export const SIGNS = [OR, ...OFFERS.keys()];

/** @param {string[]} ids */
export function groupsOf(ids) {
  /** @type {Group[]} */
  const groups = [];
  /** @type {string[] | undefined} */
  let place;
  let room = 0;
  ids.forEach((id, i) => {
    const offer = OFFERS.get(id);
    if (offer) groups.push({ places: [], any: offer[0] });
    room = offer?.[1] ?? room;
    if (offer || id === OR) return;
    if (place && ids[i - 1] === OR) return place.push(id);
    if (room-- <= 0) groups.push({ places: [], any: 1 });
    groups[groups.length - 1].places.push((place = [id]));
  });
  return groups.filter(({ places }) => places.length);
}

/** @param {Group} group */
export const offersChoice = ({ any, places }) => any < places.length;

/** The list for these groups. @param {Group[]} groups */
export const listOf = (groups) =>
  groups.flatMap(({ places, any }) => [
    ...(any < places.length ? [anyOf(any, places.length)] : []),
    ...places.flatMap((place) => place.flatMap((id, i) => (i ? [OR, id] : id))),
  ]);

/** The ids for each place in a paper: one, or its alternatives. @param {string[]} ids */
export const placesOf = (ids) => groupsOf(ids).flatMap(({ places }) => places);

/** The number of a question's place: 7, for "7A" and for "7B". @type {(ids: string[], id: string) => number} */
export const placeNumber = (ids, id) => 1 + placesOf(ids).findIndex((place) => place.includes(id));

/** The numbers of a group's places, such as "3 to 8". @type {(ids: string[], group: Group) => string} */
export function spanOf(ids, { places }) {
  const first = placeNumber(ids, places[0][0]);
  return `${first} to ${first + places.length - 1}`;
}

/** What each question is called, by id: "6", or "7A" and "7B". @param {string[]} ids */
export const numbersOf = (ids) =>
  new Map(
    placesOf(ids).flatMap((place, i) =>
      place.map((id, n) => [id, `${i + 1}${place.length > 1 ? String.fromCharCode(65 + n) : ""}`]),
    ),
  );

/**
 * The questions that count, in the paper's order: those that earned most, then those with most parts tried, then the first.
 * @param {string[]} ids
 * @param {Map<string, {earned: number, tried: number}>} standings By id. A question that has gone has none.
 */
export function counting(ids, standings) {
  /** @type {(among: string[], any: number) => string[]} */
  const best = (among, any) =>
    among
      .flatMap((id) => (standings.has(id) ? { earned: 0, tried: 0, ...standings.get(id), id } : []))
      .sort((a, b) => b.earned - a.earned || b.tried - a.tried)
      .slice(0, any)
      .map(({ id }) => id);
  const chosen = groupsOf(ids).flatMap(({ places, any }) =>
    best(
      places.flatMap((place) => best(place, 1)),
      any,
    ),
  );
  return ids.filter((id) => chosen.includes(id));
}
