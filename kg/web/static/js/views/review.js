// Where the sources disagree, rows that may be one, and what the user has corrected.

import { when } from "../dates.js";
import { button, html } from "../dom.js";
import { quote, versions } from "../event/quotes.js";
import { correct, undo } from "../parts/corrections.js";
import { grow, pagedTable, pages } from "../parts/paged.js";
import { empty, load } from "../parts/states.js";
import { toast } from "../parts/toast.js";
import { amended } from "../router.js";
import { capitalised } from "../words.js";

function drawConflict({ summary, events: [event], claims }) {
  const [, name, problem] = summary.match(/^(.*): (.*)$/s) ?? [null, summary];
  const title = html("a", { href: amended({ event }), "data-event": event }, capitalised(name));
  return html(
    "li",
    null,
    html("p.kicker", null, problem),
    html("h2", null, title),
    versions(claims),
  );
}

async function disagreements() {
  const list = html("ol.conflicts");
  const more = await grow(list, pages("conflicts", {}, 25), drawConflict);
  return more ? [list, more] : empty("No disagreements", "No two sources contradict each other.");
}

function drawSuggestion({ first, second, reason }) {
  const version = (event) =>
    html(
      "li",
      null,
      html(
        "a.claim",
        { href: amended({ event: event.id }), "data-event": event.id },
        `${when(event)}: ${event.name}`,
      ),
      quote(event.mentions[0]),
    );
  const merge = () => correct({ kind: "merge-events", events: [first.id, second.id] }).catch(toast);
  return html(
    "li",
    null,
    html("p.kicker", null, reason),
    html("ul.versions", null, version(first), version(second)),
    button("Merge: they are one event", merge),
  );
}

async function suggestions() {
  const list = html("ol.conflicts");
  const more = await grow(list, pages("suggestions", {}, 25), drawSuggestion);
  return more ? [list, more] : empty("No suggestions", "No two rows seem to be one event.");
}

async function corrections() {
  const cells = (correction) => [
    `${correction.number}`,
    [
      capitalised(correction.description),
      !correction.attached &&
        html("p.advice", null, "Needs attention: its event, name or text is in no document."),
    ],
    button("Undo", () => undo(correction).catch(toast), { class: "quiet" }),
  ];
  const table = await pagedTable(
    ["No.", "Correction", "Action"],
    pages("corrections", {}, 100),
    cells,
  );
  return table ?? empty("No corrections", "Choose Correct on an event or a timeline to make one.");
}

export async function render(query) {
  const lists = {
    Disagreements: disagreements,
    Suggestions: suggestions,
    Corrections: corrections,
  };
  const names = Object.keys(lists);
  const shown = names.find((name) => name.toLowerCase() === query.get("show")) ?? names[0];
  const tab = (label, show, current) =>
    html(
      "a",
      { href: amended({ show }), id: `tab-${label}`, "aria-current": current && "true" },
      label,
    );
  const tabs = names.map((name) => tab(name, name.toLowerCase(), name === shown));
  return html(
    "div.page.review",
    null,
    html(
      "header.heading",
      null,
      html("div", null, html("p.kicker", null, "Check and correct"), html("h1", null, "Review")),
    ),
    html("div.toolbar", null, html("nav.tabs", { "aria-label": "What to review" }, tabs)),
    await load(html("div"), lists[shown]),
  );
}
