// The "Save for offline" button. The work is done by the service worker, offline-worker.js.
import { find, findAll } from "../../ui/find.js";
import { ROOT } from "../../ui/root.js";
import { readsHindi } from "../../ui/storage/language.js";

const root = ROOT.href;
const [save, remove] = findAll(document, ".offline button");
const status = find(document, ".offline [role=status]");
// The copy takes the Hindi pages only for someone who reads them.
const isHindi = readsHindi();
const SAVED = `Saved. Every ${isHindi ? "" : "English "}page now opens without a network. Run and downloads still need one.`;
let isSaving = false;

/** @type {(saved: boolean, words: string) => void} */
function show(saved, words) {
  const hadFocus = [save, remove].some((button) => button === document.activeElement);
  [save.hidden, remove.hidden] = [saved, !saved];
  if (hadFocus) (saved ? remove : save).focus();
  if (status.textContent !== words) status.textContent = words;
}

async function registration() {
  const found = await navigator.serviceWorker?.getRegistration(root).catch(() => null);
  return found?.scope === root ? found : null;
}

/** @type {(worker: ServiceWorker | null) => Promise<ServiceWorker>} */
function activated(worker) {
  return new Promise((resolve, reject) => {
    function settle() {
      if (!worker || worker.state === "redundant") reject();
      else if (worker.state === "activated") resolve(worker);
    }
    worker?.addEventListener("statechange", settle);
    settle();
  });
}

/**
 * Whether every file is in the copy, once the worker has done the job.
 * @type {(worker: ServiceWorker, job: "save" | "check") => Promise<boolean>}
 */
function ask(worker, job) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(isHindi ? `${job} with Hindi` : job, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** The browser, or another site on this origin, can empty the copy at any time. */
async function check() {
  const worker = (await registration())?.active;
  const saved = worker && (await ask(worker, "check"));
  if (isSaving) return;
  if (saved) show(true, SAVED);
  else if (save.hidden) show(false, "The copy is no longer on this device. Save it again.");
}

save.addEventListener("click", async () => {
  if (!navigator.serviceWorker)
    return show(false, "This browser cannot save the site. Try Chrome, outside private mode.");
  if (isSaving) return;
  isSaving = true;
  status.textContent = "Saving…";
  const saved = await navigator.serviceWorker
    .register(`${root}offline-worker.js`)
    .then(({ installing, waiting, active }) => activated(installing ?? waiting ?? active))
    .then((worker) => ask(worker, "save"))
    .catch(() => false);
  isSaving = false;
  if (saved) navigator.storage?.persist?.();
  show(saved, saved ? SAVED : "Saving did not finish. Check your network and free space, then try again.");
});

remove.addEventListener("click", async () => {
  // On a stalled network, unregistering queues behind the browser's own check for a new worker.
  await Promise.race([(await registration())?.unregister(), new Promise((done) => setTimeout(done, 1000))]);
  for (const name of await caches.keys()) if (name.split(" ")[0] === root) await caches.delete(name);
  show(false, "The saved copy is gone. Your practice progress is kept.");
});

navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (isSaving && data.percent) status.textContent = `Saving… ${data.percent}%`;
  if (!isSaving && data.filled) check();
});
navigator.serviceWorker?.addEventListener("controllerchange", check);
document.addEventListener("visibilitychange", check);
addEventListener("focus", check);
check();
