// Lets the site open with no connection. It keeps one whole build: the page and every file of files.json.
// The network is always asked first for the page, so nobody is held on an old one. The API is never touched.
importScripts("sw-notices.js");

const base = registration.scope;
// Several sites may share an origin, under sub-paths.
const cachePrefix = `spades ${base} `;
// With one bar of signal, a request hangs rather than fails.
const patienceMs = 3000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cachePrefix));

/** Returns a file from the newest build that has it. */
async function kept(url) {
  for (const cacheName of (await ownCaches()).reverse()) {
    const found = await caches.match(url, { cacheName, ignoreVary: true });
    if (found) return found;
  }
}

const keptOrNone = (url) => kept(url).catch(() => undefined);

async function download(url) {
  const response = await fetch(url, { priority: "low", redirect: "error" });
  if (!response.ok) throw new Error(`${url} answers ${response.status}`);
  return response;
}

/** Stores the server's present build, and only then lets go of the others. */
async function keep() {
  const page = await download(base);
  const html = await page.clone().text();
  const build = /name="spades-page" content="(\w+)"/.exec(html)[1];
  const cacheName = cachePrefix + build;
  if (!(await caches.match(base, { cacheName, ignoreVary: true }))) {
    const files = await (await download(`${base}files.json`)).json();
    // During an upgrade, two servers may have answered.
    if (!html.match(/assets\/[^"]+/g).every((file) => files.includes(file))) throw new Error("two builds are mixed");
    const cache = await caches.open(cacheName);
    const fetchRest = async () => {
      for (let file = files.shift(); file; file = files.shift()) {
        // An asset's name changes with its content, so an earlier build's copy is as good.
        const known = file.startsWith("assets/") && (await kept(base + file));
        await cache.put(base + file, known || (await download(base + file)));
      }
    };
    await Promise.all([fetchRest(), fetchRest(), fetchRest()]);
    // The page comes last: a build that has it is whole.
    await cache.put(base, page);
  }
  for (const other of await ownCaches()) if (other !== cacheName) await caches.delete(other);
}

let keeping;

/** Answers whether the present build is kept, and whether any is. Tabs that ask at once share the work. */
async function answerKeep(tab) {
  keeping ??= keep().finally(() => (keeping = undefined));
  const done = await keeping.then(
    () => true,
    () => false,
  );
  tab.postMessage({ kept: done, ready: Boolean(await keptOrNone(base)) });
}

addEventListener("message", (event) => {
  if (event.data === "keep") event.waitUntil(answerKeep(event.source));
});

/** Falls back on what is kept under url if the network fails or hangs, or a proxy answers for a server that is down. */
async function networkFirst(request, url) {
  const fromNetwork = fetch(request);
  const tooLate = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const response = await Promise.race([fromNetwork, tooLate]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await keptOrNone(url)) ?? fromNetwork;
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(base)) return;
  const path = request.url.slice(base.length);
  if (/^(api\/|healthz|readyz|metrics)/.test(path)) return;
  if (path.startsWith("assets/")) event.respondWith(keptOrNone(request.url).then((found) => found ?? fetch(request)));
  else event.respondWith(networkFirst(request, request.mode === "navigate" ? base : request.url));
});
