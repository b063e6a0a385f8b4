// Follows background ingestion for as long as documents are waiting.

import { get } from "../api.js";
import { html, setChildren } from "../dom.js";
import { collection, link, refresh } from "../router.js";
import { count, number } from "../words.js";
import { sentence } from "./states.js";
import { toast } from "./toast.js";

const POLL_MS = 1500;
const LIVE_VIEWS = ["/", "/documents"];
const NO_WORKER = "waiting for a worker; if none comes, run `kg worker`";

export const progressBadge = html("a.working", { hidden: true });
export const progressBar = html("div.progress", { hidden: true });

let watched = {};
let timer;

function remark({ error, stalled, seconds_left: seconds }) {
  if (error || stalled) return html("span.advice", null, sentence(error ?? NO_WORKER));
  return (
    seconds > 90 &&
    html("span.muted", null, `About ${count(Math.round(seconds / 60), "minute")} left`)
  );
}

function draw(jobs, most) {
  progressBadge.hidden = progressBar.hidden = !jobs.waiting;
  progressBadge.setAttribute("href", link("/documents"));
  progressBadge.textContent = `Reading ${count(jobs.waiting, "document")}`;
  const read = most - jobs.waiting + jobs.unlinked;
  const label = read === most ? "Linking the documents" : `${number(read)} of ${number(most)} read`;
  const bar = html("progress", {
    max: most,
    value: read % most || null,
    "aria-label": "Documents read",
  });
  setChildren(progressBar, label, bar, remark(jobs));
}

function announce(waiting) {
  const typing = document.activeElement.matches("input");
  if (LIVE_VIEWS.includes(location.pathname) && !typing) refresh();
  else if (!waiting) toast("the new documents have been read", "Refresh", refresh);
}

export async function checkProgress() {
  const name = collection();
  const answer = await get("jobs").catch((error) => ({ error: error.message }));
  if (name !== collection()) return;
  const before = watched.name === name ? watched : { waiting: 0, unlinked: 0, most: 0 };
  const jobs = { waiting: before.waiting, unlinked: before.unlinked, ...answer };
  const most = jobs.waiting && before.most + Math.max(jobs.waiting - before.waiting, 0);
  watched = { ...jobs, name, most };
  draw(jobs, most);
  clearTimeout(timer);
  if (jobs.waiting) timer = setTimeout(checkProgress, POLL_MS);
  if (jobs.waiting < before.waiting) announce(jobs.waiting);
}
