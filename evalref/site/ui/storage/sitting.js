// One sitting of a paper on this device. Every answer is a fact of its own, so two tabs lose nothing.
import { textCount } from "../../engine/question.js";
import { fieldName, sittingsOf, stageOf } from "../../engine/sittings.js";
import { facts, now, save, watch } from "./progress.js";

/** @typedef {import("../../engine/question.js").Question} Question */

/** The name that a box's text, a choice or the pupil's own words are kept under. @type {(id: string, part: number, box?: number) => string} */
export const textName = (id, part, box) => `${id}:${part}${box ? `:${box}` : ""}`;
/** @type {(id: string, part: number) => string} */
export const ticksName = (id, part) => `${part ? textName(id, part) : id}:ticks`;

/**
 * The sitting that is asked for, or else the latest of the paper with this code.
 * @param {string} code
 * @param {string | null} asked
 * @param {string} [seed] The name to keep it under, in place of the code.
 */
export function sittingOf(code, asked, seed) {
  /** @type {string | undefined} */
  let id;
  let name = seed ?? code;
  function find() {
    const all = sittingsOf(facts());
    const names = new Set(all.filter((sitting) => sitting.code === code).map(({ paper }) => paper));
    const own = all.filter((sitting) => names.has(sitting.paper) && (sitting.code ?? code) === code);
    const found = own.find((sitting) => sitting.id === asked) ?? own[0];
    [id, name] = [found?.id, found?.paper ?? name];
  }
  /** @param {string} field */
  const fact = (field) => (id ? facts().get(fieldName(name, id, field)) : undefined);
  /** @type {(field: string, value: unknown) => void} */
  const set = (field, value) => save(fieldName(name, (id ??= `${now()}`), field), value);
  /** @type {(to: string) => string} */
  const answer = (to) => fact(`answer:${to}`)?.value ?? "";
  find();
  return {
    name: () => name,
    fact,
    set,
    stage: () => stageOf(fact),
    /** @type {(question: Question) => import("../../engine/question.js").Answer[]} */
    answersTo: (question) =>
      question.parts.map((asked, part) => ({
        texts: Array.from({ length: textCount(asked) }, (_, box) => answer(textName(question.id, part, box))),
        ticks: answer(ticksName(question.id, part)),
      })),
    /** @type {(to: string, text: string) => void} */
    setAnswer: (to, text) => set(`answer:${to}`, text),
    /** Which sitting of the paper on this device it is, in the order that they were handed in. */
    number: () =>
      sittingsOf(facts()).filter(
        (other) => other.code === code && Number(other.fields.get("handed")?.at) <= Number(fact("handed")?.at),
      ).length,
    /** When the pupil last changed the ticks for these questions, or else handed in. @param {Question[]} questions */
    markedAt: (questions) =>
      Math.max(
        ...["handed", ...questions.flatMap(({ id, parts }) => parts.map((_, i) => `answer:${ticksName(id, i)}`))].map(
          (field) => fact(field)?.at ?? 0,
        ),
      ),
    sitAgain() {
      [id, asked] = [undefined, null];
      set("again", true);
    },
    /** @param {() => void} changed */
    watch: (changed) =>
      watch((written) => {
        if (written && !written.startsWith("paper:")) return;
        find();
        if (!written || written.startsWith(fieldName(name, id ?? "", ""))) changed();
      }),
  };
}
