// The controls of a running example, and the worker that runs its Python.
import { find, findAll } from "../../ui/find.js";

const CONTROLS = `<button type="button" class="button" data-reset>Reset</button>
  <button type="button" class="button" data-stop hidden>Stop</button>
  <div class="run-status"><span role="status"></span><progress aria-label="Download" hidden></progress></div>`;

/** @type {Worker | null} */
let worker = null;
let isReady = false;
/** The one example that is waiting or running.
 * @type {{python: Element, message: {source: string, earlier: string[][]}} | null} */
let job = null;
const endless = new Set(); // Code that had to be stopped. It must not hold up later examples.

/** @type {(python: Element, area: HTMLTextAreaElement) => void} */
export function run(python, area) {
  // Running code can only be interrupted by ending its worker. A download can carry on.
  if (job) (isReady ? stop : finish)("");
  if (!python.querySelector(".run-status")) addControls(python, area);
  job = { python, message: { source: area.value, earlier: earlierCode(area) } };
  if (isReady) return send();
  show(python, { status: "Downloading Python…" });
  worker ??= start();
}

function send() {
  if (!job) return;
  show(job.python, { status: "Running…" });
  worker?.postMessage(job.message);
}

/** The examples above this one: each as its author wrote it, and as the reader has left it.
 * @param {Element} area */
function earlierCode(area) {
  const examples = findAll(document, "[data-python]");
  return examples
    .slice(
      0,
      examples.findIndex((example) => example.contains(area)),
    )
    .map((example) => {
      const written = example.dataset.python || example.textContent;
      const edited = example.querySelector("textarea")?.value ?? written;
      return [written, edited !== written && endless.has(edited) ? "raise TimeoutError" : edited];
    });
}

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = fail;
  started.onmessage = ({ data }) => {
    if (data.failed) fail();
    else if (data.ready) {
      isReady = true;
      send();
    } else if (data.html) {
      endless.delete(job?.message.source);
      finish(data.html);
    } else if (!isReady && job)
      show(job.python, { status: data.share < 1 ? "Downloading Python…" : "Starting Python…", share: data.share });
  };
  return started;
}

/** @type {(html: string, label?: string) => void} */
function finish(html, label) {
  if (job) show(job.python, { html, label });
  job = null;
}

/** @type {(html: string, label?: string) => void} */
function stop(html, label) {
  if (isReady && job) endless.add(job.message.source);
  worker?.terminate();
  [worker, isReady] = [null, false];
  finish(html, label);
}

function fail() {
  const why = isReady
    ? "Python crashed. Your code may need too much memory."
    : "Python did not download. Check your connection.";
  stop(`<p class="run-note">${why}</p>`, "Try again");
}

/** @type {(python: Element, area: HTMLTextAreaElement) => void} */
function addControls(python, area) {
  const controls = find(python, ".run-controls");
  find(controls, "small").insertAdjacentHTML("beforebegin", CONTROLS);
  find(controls, "[data-stop]").onclick = () => stop('<p class="run-note">Stopped.</p>');
  find(controls, "[data-reset]").onclick = () => {
    if (job?.python === python) stop("");
    area.value = area.defaultValue;
    area.dispatchEvent(new Event("input"));
    show(python, {});
  };
}

/** `html` comes from evalref's typeset, which escapes whatever the reader printed.
 * @type {(python: Element, state: {status?: string, share?: number, html?: string, label?: string}) => void} */
function show(python, { status = "", share, html = "", label = "Run" }) {
  if (!status && document.activeElement === find(python, "[data-stop]")) find(python, "[data-run]").focus();
  // Writing the same words again would make a screen reader repeat them.
  if (find(python, "[role=status]").textContent !== status) find(python, "[role=status]").textContent = status;
  Object.assign(find(python, "progress"), { hidden: share === undefined, value: share ?? 0 });
  find(python, "[data-stop]").hidden = !status;
  find(python, ".run-controls small").hidden = isReady;
  find(python, "[data-run]").textContent = label;
  // A long output scrolls, so the keyboard must be able to reach it.
  Object.assign(find(python, "[data-output]"), { innerHTML: html, tabIndex: html ? 0 : -1 });
}
