// Fetches the questions, a small file at a time.
import { catalogueOf } from "../../engine/catalogue.js";
import { find } from "../find.js";
import { ROOT } from "../root.js";

/** @import {Catalogue, Listing} from "../../engine/catalogue.js" */
/** @import {Question} from "../../engine/question.js" */

// A tool's first script and its main one each have a copy of this module, so they meet here.
const page = /** @type {{evalref?: {catalogue: Catalogue, files: Map<string, Promise<any>>, LUCK: string}}} */ (window);
/** `LUCK` is this visit's random number, from 2 to 999999. With it, both scripts draw the same questions. */
export const { catalogue, files, LUCK } = (page.evalref ??= {
  catalogue: catalogueOf(JSON.parse(find(document, "#question-index").textContent)),
  files: new Map(),
  LUCK: `${2 + Math.floor(Math.random() * 999_998)}`,
});

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(`data/${name}.json`, ROOT));
  if (!response.ok) throw new Error(`Cannot load ${name}: ${response.status}`);
  return JSON.parse((await response.text()).replaceAll("@root/", `${ROOT}`));
}

/** @param {string} name */
export function load(name) {
  const file = files.get(name) ?? fetched(name);
  files.set(name, file);
  file.catch(() => files.delete(name)); // So that the next call tries the network again.
  return file;
}

/** @type {(listing: Listing) => Promise<Question>} */
export const loadQuestion = async ({ id, file }) => [await load(file)].flat().find((question) => question.id === id);

/** @param {string[]} ids */
const listingsOf = (ids) => ids.flatMap((id) => catalogue.listings.get(id) ?? []);

/** By id, in the paper's order. A question that has gone is left out. @type {(ids: string[]) => Promise<Map<string, Question>>} */
export async function loadPaper(ids) {
  const questions = await Promise.all(listingsOf(ids).map(loadQuestion));
  return new Map(questions.filter(Boolean).map((question) => [question.id, question]));
}

/** A failure shows up when the questions are asked for. @param {string[]} ids */
export const fetchAhead = (ids) => listingsOf(ids).forEach(({ file }) => load(file));
