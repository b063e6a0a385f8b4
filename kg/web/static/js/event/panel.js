// The event that the address names, beside any view: its quotes, and the reasons behind it.

import { get } from "../api.js";
import { when } from "../dates.js";
import { button, html, setChildren } from "../dom.js";
import { load } from "../parts/states.js";
import { amended, go, link, parameters } from "../router.js";
import { capitalised, count } from "../words.js";
import { actions, comparison, splitButton } from "./actions.js";
import { marks, presumed } from "./marks.js";
import { quote, reasons, reports, versions } from "./quotes.js";

const panel = document.getElementById("panel");
const content = html("div");
let shown = null;
let shownFrom;

const section = (title, ...children) => html("section", null, html("h3", null, title), children);
const linksTo = (id) => document.querySelectorAll(`#view [data-event="${CSS.escape(id)}"]`);

export function closeEvent() {
  if (!shown) return;
  const [origin] = linksTo(shown);
  go(amended({ event: null }));
  origin?.focus({ preventScroll: true });
}

/** Reading all conflicts takes a while in a large collection, so the rest does not wait for it. */
function disagreements(event) {
  const claims = new Set(event.mentions.map((mention) => mention.factuality));
  if (!event.disputed && !(claims.has("denied") && claims.has("happened"))) return null;
  const list = html("div");
  load(list, async () => {
    const { items } = await get("conflicts", { event: event.id });
    return items.map((conflict) => versions(conflict.claims));
  });
  return section("Where the sources disagree", list);
}

/** The event is told as its row in the timeline tells it. */
function viewpoint() {
  const query = location.pathname === "/timeline" ? parameters() : new URLSearchParams();
  const entity = query.getAll("entity").length === 1 ? query.get("entity") : null;
  return { entity, document: query.get("document"), reported_by: query.get("reported_by") };
}

async function describe(id) {
  const { event, dates, merges } = await get(`events/${encodeURIComponent(id)}`, viewpoint());
  // In a narrow window the panel lies over the view, and would hide the document.
  const beside = getComputedStyle(document.getElementById("view")).marginRight !== "0px";
  const told = reports(event.mentions).map((report) => ({ ...report, event: beside ? id : null }));
  const entityLink = (entity) => html("a.chip", { href: link("/timeline", { entity }) }, entity);
  const tagLink = (tag) => html("a.chip.tag", { href: link("/timeline", { tag }) }, tag);
  const sources = told.length > 1 ? ` from ${count(event.sources, "independent source")}` : "";
  return [
    html("p.dateline", null, when(event), presumed(event), marks(event)),
    html("h2", null, capitalised(event.name)),
    event.original && html("p.original", null, `Originally: ${event.original}`),
    event.note && html("p.note", null, event.note),
    html("p.chips", null, event.entities.map(entityLink), event.tags.map(tagLink)),
    actions(event),
    comparison(event),
    disagreements(event),
    section(
      count(told.length, "report") + sources,
      told.map((report) => quote(report, splitButton(event, report))),
    ),
    section(
      "Why this date",
      dates.length ? reasons(dates) : html("p.muted", null, "Nothing in the documents dates it."),
    ),
    merges.length > 0 && section("Why these are one event", reasons(merges)),
  ];
}

export function showEvent(id, stale) {
  for (const old of document.querySelectorAll("#view [data-event][aria-current]"))
    old.ariaCurrent = null;
  for (const current of id ? linksTo(id) : []) current.ariaCurrent = "true";
  const view = JSON.stringify(viewpoint());
  if (id === shown && view === shownFrom && !stale) return;
  const opened = id !== shown;
  [shown, shownFrom] = [id, view];
  panel.hidden = !id;
  if (!id) return;
  setChildren(panel, button("×", closeEvent, { class: "close", "aria-label": "Close" }), content);
  if (opened || document.activeElement === document.body) panel.focus({ preventScroll: true });
  load(content, () => describe(id));
}
