// The teacher's form, and the address that fills it. A field's name is its key in the address.
import { find, findAll } from "../../ui/find.js";

export const form = /** @type {HTMLFormElement} */ (find(document, "#maker .choices"));
export const address = new URLSearchParams(location.search);
export const DAMAGED = "The link is cut short or damaged, so its list of questions cannot be read.";

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @type {(name: string, text: string) => boolean} */
export const offers = (name, text) =>
  findAll(form, `input[name=${name}], [name=${name}] option`).some((choice) => choice.getAttribute("value") === text);

/** @type {(name: string, text: string, outcome: string) => string} */
export const refusal = (name, text, outcome) =>
  `The link’s ${name} “${text.slice(0, 20)}${text.length > 20 ? "…" : ""}” is not one of the choices, so ${outcome}.`;

/** Fill these fields from the address. Gives a sentence for each value that cannot be used. @type {(names: string[], isValid?: typeof offers) => string[]} */
export const readFields = (names, isValid = offers) =>
  names.flatMap((name) => {
    const text = address.get(name);
    if (text === null) return [];
    if (!isValid(name, text)) return refusal(name, text, "the usual one is used");
    field(name).value = text;
    return [];
  });

/** @param {Record<string, unknown>} values */
export const queryFrom = (values) =>
  `${new URLSearchParams(Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])))}`.replaceAll(
    "%2C",
    ",",
  );

/**
 * What the page prints: a set of worksheets, or a paper.
 * @typedef {object} Source
 * @property {string[]} faults What was wrong with the address.
 * @property {() => {sheets: import("./sheet.js").Sheet[], name: string, notes: unknown[]}} now What the form asks for.
 * @property {() => string} query The address for that.
 * @property {(name: string) => void} [changed] The teacher has used this control.
 * @property {() => unknown} [printing]
 */
