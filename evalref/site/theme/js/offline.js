// The "Save for offline" button. The work is done by the service worker, offline-worker.js.
const root = new URL("..", import.meta.url).href;
const [save, remove] = document.querySelectorAll(".offline button");
const status = document.querySelector(".offline [role=status]");

function show(saved, words) {
  const hadFocus = [save, remove].includes(document.activeElement);
  [save.hidden, remove.hidden] = [saved, !saved];
  if (hadFocus) (saved ? remove : save).focus();
  status.textContent = words;
}

const showSaved = () => show(true, "Saved. The site now opens without a network. Only Run still needs one.");

async function registration() {
  const found = await navigator.serviceWorker?.getRegistration(root).catch(() => null);
  return found?.scope === root ? found : null;
}

function activated(worker) {
  return new Promise((resolve, reject) => {
    const settle = () => ({ activated: resolve, redundant: reject })[worker.state]?.();
    worker.addEventListener("statechange", settle);
    settle();
  });
}

save.addEventListener("click", async () => {
  if (!navigator.serviceWorker) return show(false, "This browser cannot save the site. Try Chrome, outside private mode.");
  status.textContent = "Saving…";
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register(`${root}offline-worker.js`);
    await activated(installing ?? waiting ?? active);
    navigator.storage?.persist?.();
    showSaved();
  } catch {
    show(false, "Saving did not finish. Check your network and free space, then try again.");
  }
});

remove.addEventListener("click", async () => {
  await (await registration())?.unregister();
  await caches.delete(root);
  show(false, "The saved copy is gone. Your practice progress is kept.");
});

navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (!save.hidden) status.textContent = `Saving… ${data.percent}%`;
});
navigator.serviceWorker?.startMessages();
if ((await registration())?.active) showSaved();
