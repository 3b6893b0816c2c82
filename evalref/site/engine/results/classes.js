// A teacher's classes and their results, as she stores them. docs/contributing/results.md gives the format.
import { titleOf } from "../paper.js";
import { MOST_ROLL, readCode } from "./code.js";

/** @typedef {import("./scan.js").Sent} Sent */
/** @typedef {{id: string, name: string, size: number, results: Sent[], leftOut: Set<string>, at: number}} Class `size` is 0 until she gives it, and `at` is when she last added to it. */

export const USUAL_NAME = "My class";
const FACT = /^class:(\w+):(name|size|result|out)(?::(\w+))?$/;

/** @type {(id: string, field: "name" | "size" | "result" | "out", code?: string) => string} */
export const factName = (id, field, code) => ["class", id, field, code].filter(Boolean).join(":");

/** "10 A", "10-a" and "10A" are one class. @param {string} name */
export const plainName = (name) => name.toLowerCase().replace(/[\s.-]/g, "");

/** Reading every code again for each change would be slow. @type {Map<string, ReturnType<typeof readCode>>} */
const known = new Map();

/**
 * In the order of their names. A damaged fact counts as missing.
 * @param {Map<string, any>} facts
 */
export function classesOf(facts) {
  /** @type {Map<string, Class>} */
  const classes = new Map();
  for (const [name, value] of facts) {
    const [, id, field, code = ""] = FACT.exec(name) ?? [];
    if (!id) continue;
    const own = classes.get(id) ?? { id, name: USUAL_NAME, size: 0, results: [], leftOut: new Set(), at: 0 };
    classes.set(id, own);
    if (field === "name" && typeof value === "string") own.name = titleOf(value) || USUAL_NAME;
    if (field === "size" && Number.isInteger(value) && value > 0 && value <= MOST_ROLL) own.size = value;
    if (field === "out") own.leftOut.add(code);
    if (field !== "result") continue;
    const read = known.get(code) ?? readCode(code);
    known.set(code, read);
    if ("code" in read) own.results.push(read);
    own.at = Math.max(own.at, Number(value) || 0);
  }
  return [...classes.values()].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
