// A set of worksheets, from the form's choices.
import { fill } from "../../engine/choose.js";
import { codeOf, idsOf } from "../../engine/paper.js";
import { keyCodeOf } from "../../engine/sheets/key-code.js";
import { FIRST_FAIR, LAST_SET, plan } from "../../engine/sheets/plan.js";
import { count } from "../../ui/elements.js";
import { findAll } from "../../ui/find.js";
import { catalogue, LUCK } from "../../ui/storage/questions.js";
import { address, DAMAGED, field, form, offers, queryFrom, readFields, refusal } from "./form.js";

const MENUS = ["level", "length", "sheets", "only", "view", "lesson"];
// The forms of question that each of these menus adds.
const ADDS = { choice: ["choice", "assertion"], written: ["written"], worked: ["sum"] };
const PLAIN =
  "In this set, neighbours may share questions, and some sheets may be harder. New questions gives a fairer one.";
const { listings } = catalogue;
/** @type {HTMLInputElement[]} */
const boxes = findAll(form, "[name=topics]");
/** The questions from the lessons. The address holds their code, so that the key still fits when the site has more. @type {string[]} */
let added = [];

/** The menus follow, because a lesson may have fewer questions than were asked for. @param {string[]} ids */
function setAdded(ids) {
  added = ids;
  for (const [name, forms] of Object.entries(ADDS))
    field(name).value = `${ids.filter((id) => forms.includes(listings.get(id)?.form ?? "")).length}`;
}

function addFromLessons() {
  const slots = Object.entries(ADDS).flatMap(([name, forms]) =>
    Array(Number(field(name).value)).fill({ forms, lesson: field("lesson").value }),
  );
  setAdded(fill(listings, slots, field("set").value));
}

function readAddress() {
  const faults = [
    ...readFields(MENUS),
    ...readFields(["set"], (_, text) => /^[1-9]\d*$/.test(text) && Number(text) <= LAST_SET),
  ];
  const topics = address.get("topics")?.split(",");
  if (topics) {
    for (const box of boxes) box.checked = topics.includes(box.value);
    const unknown = topics.filter((topic) => topic && !offers("topics", topic));
    if (unknown.length) faults.push(refusal("topic", unknown.join(", "), "it is left out"));
  }
  const code = address.get("added");
  setAdded((code && idsOf(code, listings)) || []);
  return code !== null && !added.length ? [...faults, DAMAGED] : faults;
}

function choices() {
  const [length, sheets, set] = ["length", "sheets", "set"].map((name) => Number(field(name).value));
  return {
    topics: boxes.flatMap((box) => (box.checked ? box.value : [])),
    level: field("level").value,
    length,
    sheets,
    set,
  };
}

/** A sheet that is not in the set cannot be shown alone. */
function limitOnly() {
  const sheets = Number(field("sheets").value);
  if (Number(field("only").value) > sheets) field("only").value = "";
  findAll(form, "[name=only] option").forEach((option, i) =>
    Object.assign(option, { hidden: i > sheets, disabled: i > sheets }),
  );
}

function now() {
  const chosen = choices();
  const name = `Set ${chosen.set}`;
  if (!chosen.topics.length && !added.length) return { sheets: [], name, notes: ["Tick at least one topic."] };
  const all = plan(chosen, listings).map((ids, i) => ({
    ids: [...ids, ...added],
    title: "",
    label: `${name} · Sheet ${i + 1}`,
    code: keyCodeOf({ ids: added, sheet: i + 1, choices: chosen }, catalogue),
    isTest: false,
  }));
  const [only, unused] = [Number(field("only").value), chosen.topics.length - chosen.length];
  const notes = [
    unused > 0 && `That leaves out ${count(unused, "topic")}: add questions to cover them all.`,
    chosen.set < FIRST_FAIR && chosen.sheets > 1 && PLAIN,
  ];
  return { sheets: only ? [all[only - 1]] : all, name: only ? all[only - 1].label : name, notes };
}

/** Other questions get another set's number. @param {string} name */
function changed(name) {
  const adds = ["redraw", "lesson", ...Object.keys(ADDS)].includes(name);
  if (adds || ["topics", "level", "length"].includes(name)) {
    const size = LAST_SET + 1 - FIRST_FAIR;
    field("set").value =
      `${FIRST_FAIR + ((Number(field("set").value) + 1 + Math.floor(Math.random() * (size - 1))) % size)}`;
  }
  if (adds) addFromLessons();
  limitOnly();
}

function query() {
  const extra = added.length ? { lesson: field("lesson").value, added: codeOf(added) } : {};
  return `?${queryFrom({ ...choices(), only: field("only").value || undefined, view: field("view").value, ...extra })}`;
}

/** @returns {import("./form.js").Source} */
export function ofSet() {
  field("lesson").append(...Object.entries(catalogue.lessons).map(([lesson, title]) => new Option(title, lesson)));
  // With no choice in the address, a pupil who opened this page would get the teacher's key. With one, it must keep its set.
  if (![...MENUS, "set", "topics", "added"].some((name) => address.has(name)))
    field("set").value = `${FIRST_FAIR + Number(LUCK)}`;
  const faults = readAddress();
  limitOnly();
  return { faults, now, query, changed };
}
