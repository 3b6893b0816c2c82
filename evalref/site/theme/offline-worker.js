// Keeps a copy of the site. The network always goes first, so a corrected answer reaches the pupil.
// The build puts each file's fingerprint here, so any change to the site installs a new worker.
const FILES = {};
const { scope } = self.registration;
const SAVED = `${scope}fingerprints.json`;

async function tell(percent) {
  for (const client of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(scope)) client.postMessage({ percent });
  }
}

async function saveChanges() {
  const cache = await caches.open(scope);
  const saved = (await (await cache.match(SAVED))?.json()) ?? {};
  const changed = Object.keys(FILES).filter((file) => saved[file] !== FILES[file]);
  let done = 0;
  // Fetch everything before storing anything, so that a dropped connection leaves one whole version.
  const responses = await Promise.all(
    changed.map(async (file) => {
      const response = await fetch(scope + file, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      await response.clone().blob();
      if (++done % 20 === 0) tell(Math.floor((100 * done) / changed.length));
      return response;
    }),
  );
  await Promise.all(changed.map((file, i) => cache.put(scope + file, responses[i])));
  await Promise.all(Object.keys(saved).map((file) => file in FILES || cache.delete(scope + file)));
  await cache.put(SAVED, new Response(JSON.stringify(FILES)));
  await self.skipWaiting();
}

async function freshOrSaved(request, file) {
  const saved = () => caches.match(scope + file, { cacheName: scope, ignoreVary: true });
  try {
    const response = await fetch(request, { cache: "no-cache" });
    return response.status < 500 ? response : ((await saved()) ?? response);
  } catch {
    return (await saved()) ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(saveChanges()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(scope, "").replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && file in FILES) event.respondWith(freshOrSaved(event.request, file));
});
