// Keeps a copy of the site, and opens pages from it without waiting for the network.
// Each release has a cache of its own. A tab stays with the release that its page came from.
// evalref/site/tools/offline/copy.py writes the two files that describe a release.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FILES = "offline-files.json";
// Notes which release's cache is the NEWEST whole one, and which one each tab uses.
const NOTES = `${scope} notes`;
const NEWEST = "newest"; // ui/page.js reads it too.
// The copy holds the Hindi files only once this is noted: when its reader first uses Hindi.
const WITH_HINDI = "with-hindi";
const HINDI = /(^|\/)(hi|hindi)[/.-]/;
/** @type {Map<string, string>} The same notes on tabs, quicker to read, until the browser stops this worker. */
const tabs = new Map();
const AT_ONCE = 6;
const PATIENCE = 60_000; // Milliseconds for one file.
/** @param {string} wayOut */
const notSaved = (wayOut) => `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><meta name="color-scheme" content="light dark">
<title>No network</title><body style="max-width: 30em; margin: 2em auto; padding: 0 1em; font: 1.1em/1.5 sans-serif">
<h1>No network</h1><p>This address is not saved on this device. Connect to a network, then reload.</p>
<p>${wayOut}</p>`;

/** @type {(cacheName: string, file: string) => Promise<Response | undefined>} */
const stored = (cacheName, file) => caches.match(scope + file, { cacheName });
/** @type {(key: string) => Promise<string | undefined>} */
const noted = async (key) => (await stored(NOTES, key))?.text();
const ourCaches = async () => (await caches.keys()).filter((name) => name.split(" ")[0] === scope);

/**
 * Refuses an error page, a Wi-Fi login page, and a file of any other release.
 * @param {string} file
 * @param {string} fingerprint
 */
async function download(file, fingerprint = "") {
  const integrity = fingerprint.startsWith("sha256-") ? fingerprint : "";
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE);
  const response = await fetch(scope + file, { cache: "no-store", integrity, signal: stop.signal });
  const body = await response.blob();
  if (!response.ok || !(integrity || (await body.text()).includes(fingerprint))) throw new Error(`Cannot save ${file}`);
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "", fingerprint } });
}

/** Each file that this reader's copy needs, with its fingerprint. @param {Response} list */
async function wanted(list) {
  const withHindi = await noted(WITH_HINDI);
  return Object.entries(await list.json()).filter(([file]) => withHindi || !HINDI.test(file));
}

/** @param {string | undefined} release */
async function isWhole(release) {
  const list = release && (await stored(release, FILES));
  if (!list) return false;
  const held = new Set((await (await caches.open(release)).keys()).map(({ url }) => url));
  return (await wanted(list)).every(([file]) => held.has(new URL(file, scope).href));
}

/**
 * Downloads only what no earlier release, or earlier try, has left in a cache.
 * @param {string} release
 * @param {string} listFingerprint
 */
async function fill(release, listFingerprint) {
  const [cache, sources] = [await caches.open(release), await ourCaches()];
  /** @type {(file: string, fingerprint: string) => Promise<Response>} */
  const get = async (file, fingerprint) =>
    (await Promise.all(sources.map((source) => stored(source, file)))).find(
      (old) => old?.headers.get("fingerprint") === fingerprint,
    ) ?? download(file, fingerprint);
  const list = await get(FILES, listFingerprint);
  const waiting = await wanted(list.clone());
  const total = waiting.length;
  await cache.put(scope + FILES, list);
  const work = async () => {
    for (let next; (next = waiting.pop());) {
      if (waiting.length % 20 === 19) tell({ percent: Math.floor(100 * (1 - waiting.length / total)) });
      await cache.put(scope + next[0], await get(...next));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** @param {object} news */
async function tell(news) {
  for (const tab of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (tab.url.startsWith(scope)) tab.postMessage(news);
  }
}

/**
 * Tells tabs that are behind, forgets closed ones, and deletes the releases that nobody uses.
 * @param {Cache} notes
 * @param {string} newest
 */
async function tidy(notes, newest) {
  const needed = [NOTES, newest];
  for (const { url } of await notes.keys()) {
    const key = url.slice(scope.length);
    if (key === NEWEST || key === WITH_HINDI) continue;
    const [tab, release] = [await worker.clients.get(key), await noted(key)];
    if (!tab) await notes.delete(url);
    else if (release && release !== newest) {
      needed.push(release);
      tab.postMessage({ behind: true });
    }
  }
  for (const name of await ourCaches()) if (!needed.includes(name)) await caches.delete(name);
}

/**
 * Brings the copy up to the release on the server. Until that is whole, the old one serves.
 * @param {{trusted?: string, withHindi?: boolean}} how `trusted` is a release whose files need not be counted again.
 */
async function save({ trusted, withHindi } = {}) {
  const notes = await caches.open(NOTES);
  const fingerprint = await (await download("offline-release.txt")).text();
  if (!fingerprint.startsWith("sha256-")) throw new Error("Another server answered");
  const release = `${scope} ${fingerprint}`;
  await navigator.locks.request(scope, async () => {
    if (!(await caches.has(NOTES))) return; // The copy was removed in the meantime.
    if (withHindi) await notes.put(scope + WITH_HINDI, new Response("yes"));
    if (withHindi || release !== trusted) {
      if (!(await isWhole(release))) await fill(release, fingerprint);
      await notes.put(scope + NEWEST, new Response(release));
      tell({ filled: true });
    }
    await tidy(notes, (await noted(NEWEST)) ?? release);
  });
}

/**
 * The answer from the copy, if it has one for this tab.
 * @param {FetchEvent} event
 */
async function fromCopy(event) {
  const { origin, pathname, search } = new URL(event.request.url);
  const file = (origin + pathname).slice(scope.length).replace(/(^|\/)index\.html$/, "$1");
  const isPage = event.request.mode === "navigate";
  const known = isPage ? undefined : (tabs.get(event.clientId) ?? (await noted(event.clientId)));
  const release = known ?? (await noted(NEWEST));
  if (release === undefined) return;
  const response = await stored(release, file);
  if (isPage) {
    if (!response && (await stored(release, `${file}/`))) return Response.redirect(`${scope}${file}/${search}`);
    // With no network, the next page tries again.
    event.waitUntil(save({ trusted: release, withHindi: HINDI.test(file) }).catch(() => {}));
  }
  const newTab = event.resultingClientId || (known === undefined && !isPage && event.clientId);
  if (newTab) {
    // A page from the network gets no release, so its scripts come from the network too.
    tabs.set(newTab, isPage && !response ? "" : release);
    event.waitUntil(caches.open(NOTES).then((notes) => notes.put(scope + newTab, new Response(tabs.get(newTab)))));
  }
  return response;
}

/** @param {FetchEvent} event */
async function answer(event) {
  try {
    return (await fromCopy(event).catch(() => {})) ?? (await fetch(event.request));
  } catch {
    if (event.request.mode !== "navigate") return Response.error();
    const english = event.request.url.slice(scope.length).match(/^hi\/([\w/-]*)/)?.[1];
    const words = english === undefined ? "Go to the lessons" : "Read this page in English";
    return new Response(notSaved(`<a href="${scope}${english ?? ""}">${words}</a>`), {
      status: 503,
      headers: { "Content-Type": "text/html" },
    });
  }
}

/**
 * A page asks to "save" or only to "check", perhaps "with Hindi". The reply is whether every file is there.
 * @param {ExtendableMessageEvent} event
 */
async function reply({ data, ports }) {
  const withHindi = data.endsWith(" with Hindi");
  if (data.startsWith("save")) await save({ withHindi }).catch(() => {});
  const isSaved = async () => (!withHindi || !!(await noted(WITH_HINDI))) && isWhole(await noted(NEWEST));
  ports[0].postMessage(await isSaved().catch(() => false));
}

// A new worker takes over only once it has a copy that it can read.
worker.addEventListener("install", (event) => event.waitUntil(save().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(reply(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
