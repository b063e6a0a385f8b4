// Starts the page, and shows the view and the event that the address names.

import { loadSettings, settings } from "./api.js";
import { setChildren } from "./dom.js";
import { showEvent } from "./event/panel.js";
import { listenForKeys } from "./parts/keys.js";
import { drawMasthead, markSection } from "./parts/masthead.js";
import {
  focusKeeper,
  forgetTyping,
  keepPlaceOverReload,
  place,
  revealOpenRow,
} from "./parts/place.js";
import { checkProgress } from "./parts/progress.js";
import { failed, loading } from "./parts/states.js";
import { acceptDrops } from "./parts/uploads.js";
import { amended, collection, followLinksInPage, parameters } from "./router.js";

const REMEMBERED_VIEWS = 8;
const main = document.getElementById("view");
const remembered = new Map(); // By address: going back finds a long timeline where it was left.
let shown = {};

async function build(path, rows) {
  const view = await import(`./views/${path.slice(1) || "start"}.js`);
  return view.render(parameters(), { rows });
}

async function showView({ returning = false, stale = false, kept = stale ? place() : null }) {
  const key = amended({ event: null });
  if (key === shown.key && !stale) return;
  if (shown.view) remember({ ...shown, scroll: scrollY });
  if (stale) remembered.clear();
  const samePath = location.pathname === shown.path;
  const earlier = returning ? remembered.get(key) : null;
  const turn = (shown = { key, path: location.pathname });

  // Within a view, what is there stays until its successor is ready.
  if (!samePath) setChildren(main, loading());
  main.ariaBusy = "true";
  const view = earlier?.view ?? (await build(turn.path, kept?.rows ?? 0).catch(failed));
  if (turn !== shown) return;
  turn.view = view;
  const refocus = focusKeeper(main);
  const scroll = stale ? scrollY : ((earlier ?? kept)?.scroll ?? 0);
  setChildren(main, view).ariaBusy = "false";
  document.title = `${view.querySelector("h1")?.textContent ?? collection()} · chronokg`;
  if (!refocus() && !stale) main.focus({ preventScroll: true });
  if (returning) forgetTyping(view);
  scrollTo(0, scroll);
  if (!earlier && !stale) view.querySelector(".target")?.scrollIntoView({ block: "center" });
}

function remember(state) {
  remembered.delete(state.key);
  remembered.set(state.key, state);
  if (remembered.size > REMEMBERED_VIEWS) remembered.delete(remembered.keys().next().value);
}

let drawnCollection;

async function show(options = {}) {
  if (!collection()) history.replaceState(null, "", amended({ c: settings.collection }));
  if (collection() !== drawnCollection) drawMasthead((drawnCollection = collection()));
  markSection();
  checkProgress();
  await showView(options);
  showEvent(parameters().get("event"), options.stale);
}

async function start() {
  setChildren(main, loading());
  await loadSettings();
  history.scrollRestoration = "manual";
  addEventListener("navigated", () => show());
  addEventListener("popstate", () => show({ returning: true }));
  addEventListener("stale", () => show({ stale: true }));
  followLinksInPage();
  listenForKeys();
  acceptDrops();
  await show({ kept: keepPlaceOverReload() });
  await revealOpenRow();
}

start().catch((error) =>
  setChildren(
    main,
    failed(error, () => location.reload()),
  ),
);
