// The classes on this device. Only codes and what the teacher typed are kept, each under a key of its own.
import { classesOf, factName } from "../../engine/results/classes.js";
import { herPapers, teacher } from "../../ui/storage/teacher.js";

/** @typedef {import("../../engine/results/classes.js").Class} Class */

export const classes = () => classesOf(teacher.read());

/** @type {(id: string, field: "name" | "size", value: string | number) => void} */
export const describe = (id, field, value) => teacher.write(factName(id, field), value);

/** Gives the new class's id. @param {string} name */
export function addClass(name) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  describe(id, "name", name);
  return id;
}

/** @type {(id: string, field: "result" | "out", codes: string[]) => void} */
export function keep(id, field, codes) {
  for (const code of codes) teacher.write(factName(id, field, code), Date.now());
}

/** @type {(id: string, fields: ("result" | "out")[], codes: string[]) => void} */
export function drop(id, fields, codes) {
  const names = new Set(fields.flatMap((field) => codes.map((code) => factName(id, field, code))));
  teacher.forget({ test: (name) => names.has(name) });
}

/** One class, or else all of them. @param {string} [id] */
export const dropClass = (id = "\\w+") => teacher.forget(new RegExp(`^class:${id}:`));

/** Her title for each paper that she set on this device, by its code. */
export const titles = () => new Map(herPapers().map(({ code, title }) => [code, title]));
