// A lesson's picture or explorable, as large as the screen allows.
import { create } from "../../ui/elements.js";
import { findAll } from "../../ui/find.js";

/** @import {Slide} from "./deck.js" */

// The widths to try, in ems. A figure rearranges itself for each, as it does from a phone to a desktop.
const WIDTHS = [60, 54, 50, 46, 42, 38, 35, 32, 28, 24, 20];

/** @type {(room: HTMLElement, figure: HTMLElement) => void} */
function enlarge(room, figure) {
  /** @param {number} width */
  function scaleAt(width) {
    figure.style.width = `${width}em`;
    figure.classList.toggle("broad", width >= 32);
    return 0.99 * Math.min(room.clientWidth / figure.scrollWidth, room.clientHeight / figure.offsetHeight);
  }
  const scales = WIDTHS.map(scaleAt);
  // The widest that costs almost no size.
  const best = scales.findIndex((scale) => scale >= 0.97 * Math.max(...scales));
  figure.style.setProperty("--zoom", `${scaleAt(WIDTHS[best])}`);
}

/** @param {{title: string, html: string}[]} figures As build/pictures.py writes them. @returns {Slide[]} */
export const figureSlides = (figures) =>
  figures.map(({ title, html }, i) => {
    // Unlike innerHTML, this lets an explorable's script run.
    const figure = create("div", { className: "figure" }, document.createRange().createContextualFragment(html));
    for (const sheet of findAll(figure, "link[rel=stylesheet]")) sheet.remove(); // The page carries them all.
    const room = create("div", { className: "room" }, figure);
    const node = create("section", { className: "slide" }, create("header", {}, create("h2", {}, title)), room);
    return { name: `${i + 1}`, node, fit: () => enlarge(room, figure) };
  });
