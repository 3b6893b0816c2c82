// Plays the frames that drawing/explorable.py drew. Nothing is worked out here.
import { find, findAll, targetOf } from "../ui/find.js";
import { morph } from "../ui/morph.js";
import { ROOT } from "../ui/root.js";

const SLOP = 8; // Pixels that a finger may wander in a tap.

/**
 * A browser moves a slider as soon as a finger lands on it. Wait to see whether the finger taps,
 * drags sideways, or only scrolls the page.
 * @param {HTMLElement} stage
 * @param {(slider: HTMLInputElement) => void} move
 * @param {(slider: HTMLInputElement) => void} putBack
 */
function onSlide(stage, move, putBack) {
  /** @type {{ slider: HTMLInputElement, start: Touch, does: "tap" | "drag" | "scroll" } | null} */
  let finger = null;
  /** @type {(type: string, act: (event: TouchEvent & {target: HTMLInputElement}) => unknown) => void} */
  const on = (type, act) => stage.addEventListener(type, /** @type {EventListener} */ (act), { passive: true });
  on("input", ({ target }) => (target !== finger?.slider || finger.does === "drag") && move(target));
  on("touchstart", ({ target, changedTouches: [start] }) => {
    if (target.matches("input:enabled")) finger = { slider: target, start, does: "tap" };
  });
  on("touchmove", ({ changedTouches: [now] }) => {
    if (finger?.does !== "tap") return;
    const [across, down] = [now.clientX - finger.start.clientX, now.clientY - finger.start.clientY].map(Math.abs);
    if (Math.max(across, down) > SLOP) finger.does = across > down ? "drag" : "scroll";
  });
  on("pointercancel", () => finger?.does === "tap" && (finger.does = "scroll"));
  for (const end of ["touchend", "touchcancel"]) {
    on(end, () => {
      if (finger) (finger.does === "scroll" ? putBack : move)(finger.slider);
      finger = null;
    });
  }
}

/** @param {HTMLElement} root */
async function wake(root) {
  // A Hindi page names its own frames and words.
  const { explorable, file = `explorables/${explorable}.json`, found = "You found it.", done = "Done:" } = root.dataset;
  const response = await fetch(new URL(`data/${file}`, ROOT));
  /** @type {{state: Record<string, number>, frames: Record<string, number[][]>, texts: string[]}} */
  const { state, frames, texts } = await response.json();
  const [stage, caption, finding, status] = [".stage", ".caption span", ".finding", "[role=status]"].map((part) =>
    find(root, part),
  );
  const goals = findAll(root, ".goals li");
  const template = document.createElement("template");
  let drawn = frames[Object.values(state).join()][0].slice(2);

  /** Tick the goals that were reached, and give the words that announce any news.
   * @param {number[]} reached */
  function tick(reached) {
    const fresh = reached.map((i) => goals[i]).filter((goal) => !goal.classList.contains("met"));
    fresh.forEach((goal) => goal.classList.add("met"));
    root.classList.toggle(
      "found",
      goals.every((goal) => goal.classList.contains("met")),
    );
    if (fresh.length && root.classList.contains("found")) return [`${found} ${finding.textContent}`];
    return fresh.map((goal) => `${done} ${goal.textContent}`);
  }

  /** @param {{name: string, value: string} | null} control */
  function move(control) {
    if (!control) return;
    state[control.name] = Number(control.value);
    const [[said, spoken, ...parts], reached] = frames[Object.values(state).join()];
    parts.forEach((part, i) => {
      if (part === drawn[i]) return;
      template.innerHTML = texts[part];
      morph(stage.children[i], template.content.childNodes[0]);
    });
    drawn = parts;
    caption.textContent = texts[said];
    status.textContent = [texts[spoken], texts[said], ...tick(reached)].join(" ");
  }

  onSlide(stage, move, (slider) => (slider.value = `${state[slider.name]}`));
  stage.addEventListener("click", (event) => move(/** @type {HTMLButtonElement | null} */ (targetOf(event, "button"))));
  stage.removeAttribute("disabled");
}

// If the frames cannot be fetched, the picture stays a still and gives its answer.
for (const root of findAll(document, "[data-explorable]")) wake(root).catch(() => root.classList.add("still"));
