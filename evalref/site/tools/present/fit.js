// Finds the largest type, and the layout, in which every step of a question fits the screen.

// As question-slide.css draws them, the best first. Without a table, the first two are enough.
const LAYOUTS = ["above", "beside", "around", "under", "stacked"];
// Shares of the usual size, which is 32 px at 1280 × 720. The smallest are for a small window.
const SIZES = [1.375, 1.25, 1.125, 1, 0.94, 0.88, 0.82, 0.78, 0.75, 0.7, 0.65, 0.6, 0.5, 0.4];

/** @param {Element} board */
const overflows = (board) =>
  board.scrollHeight > board.clientHeight ||
  [board, ...board.children].some((pane) => pane.scrollWidth > pane.clientWidth + 1);

/**
 * Hide `spare`, from its start, until the board fits. Gives how many had to go, or Infinity if that was not enough.
 * @type {(board: HTMLElement, spare: HTMLElement[][]) => number}
 */
export function makeRoom(board, spare) {
  let lost = 0;
  for (; overflows(board); lost++) {
    if (!spare[lost]) return Infinity;
    for (const node of spare[lost]) node.hidden = true;
  }
  return lost;
}

/**
 * One size and layout serves all the steps, so that the stem never moves.
 * @param {HTMLElement} board
 * @param {(() => number)[]} steps Each draws itself, and gives what `makeRoom` gave.
 */
export function fit(board, steps) {
  const layouts = board.querySelector(".tables > *") ? LAYOUTS : LAYOUTS.slice(0, 2);
  for (const size of SIZES) {
    board.style.setProperty("--size-share", `${size}`);
    // Type larger than usual is not worth a line that gives way.
    let best = { layout: "", lost: size > 1 ? 1 : Infinity };
    for (const layout of layouts) {
      board.dataset.layout = layout;
      let lost = 0;
      if (steps.every((draw) => lost < best.lost && (lost += draw()) < best.lost)) best = { layout, lost };
    }
    if (best.layout) return void (board.dataset.layout = best.layout);
  }
}
