// Follows background ingestion for as long as documents are waiting.

import { get } from "../api.js";
import { html, setChildren } from "../dom.js";
import { collection, link, refresh } from "../router.js";
import { count, number } from "../words.js";
import { toast } from "./toast.js";

const POLL_MS = 1500;
const LIVE_VIEWS = ["/", "/documents"];

export const progressBadge = html("a.working", { hidden: true });
export const progressBar = html("div.progress", { hidden: true });

let watched = {};
let timer;

function draw(waiting, most) {
  progressBadge.hidden = progressBar.hidden = !waiting;
  progressBadge.setAttribute("href", link("/documents"));
  progressBadge.textContent = `Reading ${count(waiting, "document")}`;
  const done = most - waiting;
  const bar = html("progress", { max: most, value: done || null, "aria-label": "Documents read" });
  setChildren(progressBar, `${number(done)} of ${count(most, "document")} read`, bar);
}

export async function checkProgress() {
  const name = collection();
  // A failure is shown by the view, which asks the same server; here it only means asking again.
  const summary = await get("summary").catch(() => null);
  if (name !== collection()) return;
  const before = watched.name === name ? watched : { waiting: 0, most: 0 };
  const waiting = summary?.waiting ?? before.waiting;
  const most = waiting && before.most + Math.max(waiting - before.waiting, 0);
  watched = { name, waiting, most };
  draw(waiting, most);
  clearTimeout(timer);
  if (waiting) timer = setTimeout(checkProgress, POLL_MS);
  if (waiting < before.waiting) announce(waiting);
}

function announce(waiting) {
  const typing = document.activeElement.matches("input");
  if (LIVE_VIEWS.includes(location.pathname) && !typing) refresh();
  else if (!waiting) toast("the new documents have been read", "Refresh", refresh);
}
