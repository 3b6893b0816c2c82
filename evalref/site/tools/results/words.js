// Names and small pieces that the parts of the results page share.
import { NO_LESSON } from "../../engine/results/tally.js";
import { link } from "../../ui/elements.js";
import { catalogue } from "../../ui/storage/questions.js";

/** @param {string} lesson */
export const topicOf = (lesson) => catalogue.lessons[lesson] ?? "No longer on the site";
/** @param {string} lesson */
export const lessonLink = (lesson) =>
  lesson !== NO_LESSON && link(`notes/${lesson}/`, `Lesson: ${topicOf(lesson)}`, "lesson");
/** @param {number[]} rolls */
export const rollsText = (rolls) => `${rolls.length > 1 ? "rolls" : "roll"} ${rolls.join(", ")}`;
