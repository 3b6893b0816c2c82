// Everything that an answer could have been worked from: the true values, rounded ones, or the pupil's own.
import { cut, read, rounded } from "./exact.js";
import { KINDS } from "./marking.js";
import { evaluate } from "./working.js";

const FAIR_PLACES = [2, 3, 4];
const mapValues = (values, change) => Object.fromEntries(Object.entries(values).map(([name, v]) => [name, change(v)]));
const isSlip = ({ verdict, carried }) => verdict === "wrong" || carried;

export const kindOf = (spec) => KINDS[spec.kind ?? spec.name];

/** Add every value that follows from those known, as evalref.practice.answers.value does. */
function workOut(kind, known) {
  const values = { ...known };
  for (const { name, ways } of [...kind.beside.map((step) => KINDS[step]), kind]) {
    for (const way of ways) values[name] ??= evaluate(way, values);
  }
  return values;
}

/** The values as a pupil has them who shortens each score before the last step. */
const shortened = (kind, values, places) =>
  (kind.from_scores ? [rounded, cut] : []).flatMap((shorten) =>
    places.map((p) => mapValues(values, (value) => value && shorten(value, p))),
  );

/** `before` holds the earlier boxes' results, each with the name and the value that the pupil gave. */
export function situation(spec, before) {
  const kind = kindOf(spec);
  const using = (results) => {
    const theirs = results.map(({ name, part, value }) => [part === spec.part ? name : name + part, value]);
    return workOut(kind, { ...mapValues(spec.given, read), ...Object.fromEntries(theirs) });
  };
  const answered = before.filter(({ verdict, value }) => verdict && value);
  const slips = answered.filter(isSlip);
  const [truth, slipped] = [using([]), using(slips)];
  const ways = [...kind.ways, ...(spec.way ? [spec.way] : [])];
  // Nothing carries from an empty matrix, or four zeros would earn every later mark.
  const carries = slips.length && slipped.Total?.n !== 0n;
  return {
    kind,
    truth,
    right: truth[kind.name],
    answers: (values) => ways.map((way) => evaluate(way, values)),
    early: [using(answered.filter((result) => !isSlip(result))), ...shortened(kind, truth, FAIR_PLACES)],
    tooEarly: shortened(kind, truth, [1]),
    carried: carries ? [slipped, using(answered), ...shortened(kind, slipped, FAIR_PLACES)] : [],
  };
}
