// Loaded when a page is opened from a search result.
import { afterPaint } from "../../ui/storage/later.js";
import { markSection } from "./marking.js";

/** @param {string[]} words */
export function markOnLoad(words) {
  const mark = () => markSection(decodeURIComponent(location.hash.slice(1)), words);
  // Until the page has loaded, the browser keeps scrolling back to the heading in the address.
  const next = () => afterPaint(mark);
  if (document.readyState === "complete") next();
  else addEventListener("load", next);
}
