// Where the sources disagree, and what the user has corrected.

import { button, html } from "../dom.js";
import { versions } from "../event/quotes.js";
import { undo } from "../parts/corrections.js";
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
  const corrected = query.get("show") === "corrections";
  const tab = (label, show, current) =>
    html(
      "a",
      { href: amended({ show }), id: `tab-${label}`, "aria-current": current && "true" },
      label,
    );
  const tabs = [
    tab("Disagreements", null, !corrected),
    tab("Corrections", "corrections", corrected),
  ];
  return html(
    "div.page.review",
    null,
    html(
      "header.heading",
      null,
      html("div", null, html("p.kicker", null, "Check and correct"), html("h1", null, "Review")),
    ),
    html("div.toolbar", null, html("nav.tabs", { "aria-label": "What to review" }, tabs)),
    await load(html("div"), corrected ? corrections : disagreements),
  );
}
