// Adding documents, watching them come in, and mending those that failed or have no date.

import { address, get, post, request, settings } from "../api.js";
import { inWords } from "../dates.js";
import { button, html } from "../dom.js";
import { dateDocument, removeDocument } from "../parts/corrections.js";
import { importEvents } from "../event/editing.js";
import { pagedTable, pages } from "../parts/paged.js";
import { progressBar } from "../parts/progress.js";
import { empty, sentence } from "../parts/states.js";
import { toast } from "../parts/toast.js";
import { dropZone } from "../parts/uploads.js";
import { amended, go, link, refresh } from "../router.js";
import { count, fileName, number, titleOf } from "../words.js";

const PAGE = 100;
const TABS = {
  all: { label: "All", filter: {} },
  undated: { label: "Undated", filter: { undated: true } },
  failed: { label: "Failed", filter: { state: "failed" } },
};
const NO_DATE = "It has no date, so words like “yesterday” cannot be placed; set one";

function cells(record) {
  const readable = record.state !== "failed";
  const advice = record.error ?? (record.state === "done" && !record.date ? NO_DATE : null);
  const quiet = (label, action) => button(label, action, { class: "quiet" });
  return [
    record.date ? inWords(record.date) : "—",
    [
      html("a.title", { href: link("/document", { id: record.id }) }, titleOf(record)),
      html(
        "small",
        { title: record.source },
        record.exhibit && `${record.exhibit} · `,
        fileName(record.source),
      ),
      advice && html("p", { class: readable ? "advice" : "problem" }, sentence(advice)),
      record.warnings.map((warning) => html("p.advice", null, sentence(warning))),
    ],
    record.state === "done"
      ? record.outdated && html("span.mark", null, "out of date")
      : html(`span.mark.state-${record.state}`, null, record.state),
    readable
      ? [
          quiet("Set date", () => dateDocument(record)),
          quiet("Remove", () => removeDocument(record)),
        ]
      : quiet("Dismiss", () => dismiss(record).catch(toast)),
  ];
}

/** Forget a failure. An earlier version of the document stays. */
async function dismiss({ id }) {
  await request(address("jobs/cancel", { id }), { method: "POST" });
  refresh();
}

function outOfDate({ outdated, waiting }) {
  if (!outdated || waiting) return null;
  const { chronokg, fingerprint } = settings.version;
  return html(
    "p.notice",
    { title: `This is chronokg ${chronokg}, with the fingerprint ${fingerprint}` },
    `${count(outdated, "document is", "documents are")} out of date: read by other models. `,
    "Your corrections are kept. ",
    jobButton("Read again", "reannotate", "queued", "all are up to date"),
  );
}

function jobButton(label, action, outcome, otherwise) {
  const run = async () => {
    const ids = await post(`jobs/${action}`);
    toast(ids.length ? `${count(ids.length, "document")} ${outcome}` : otherwise);
    refresh();
  };
  return button(label, () => run().catch(toast));
}

function tabs(summary, shown) {
  const tab = ([name, { label }]) => {
    const href = amended({ show: name === "all" ? null : name });
    const amount = summary[name] > 0 && html("small", null, number(summary[name]));
    return html(
      "a",
      { href, id: `tab-${name}`, "aria-current": name === shown && "true" },
      label,
      amount,
    );
  };
  return html("nav.tabs", { "aria-label": "Which documents" }, Object.entries(TABS).map(tab));
}

export async function render(query) {
  const shown = Object.hasOwn(TABS, query.get("show")) ? query.get("show") : "all";
  const list = pages("documents", { ...TABS[shown].filter, text: query.get("text") }, PAGE);
  const [summary, table] = await Promise.all([
    get("summary"),
    pagedTable(["Date", "Document", "State", "Actions"], list, cells),
  ]);
  const search = html("input", {
    id: "document-filter",
    value: query.get("text"),
    placeholder: "Filter by title or file",
    "aria-label": "Filter by title or file",
    onchange: () => go(amended({ text: search.value.trim() })),
  });
  const actions = [
    summary.waiting > 0 &&
      jobButton("Cancel the waiting", "cancel", "cancelled", "all are read already"),
    summary.failed > 0 &&
      jobButton(
        "Retry the failed",
        "retry",
        "queued again",
        "none can be read; mend the files and add them again",
      ),
    button("Import a chronology…", importEvents),
    summary.documents > 0 &&
      html("a.button", { href: address("graphml"), download: true }, "Export GraphML"),
  ];
  const narrowed = shown !== "all" || query.has("text");
  const nothing = narrowed
    ? empty("None here", "No document fits this choice.")
    : empty("No documents yet", "Drop some above, or run ", html("code", null, "kg ingest"), ".");
  const title = [
    html("p.kicker", null, count(summary.documents, "document")),
    html("h1", null, "Documents"),
  ];
  return html(
    "div.page.documents",
    null,
    html("header.heading", null, html("div", null, title), html("div.actions", null, actions)),
    outOfDate(summary),
    dropZone(),
    progressBar,
    html("div.toolbar", null, tabs(summary, shown), search),
    table ?? nothing,
  );
}
