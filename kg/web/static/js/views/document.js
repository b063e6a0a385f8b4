// A document with its events, times and entities highlighted in place.

import { get } from "../api.js";
import { inWords } from "../dates.js";
import { button, html } from "../dom.js";
import { dateDocument, removeDocument } from "../parts/corrections.js";
import { empty, sentence } from "../parts/states.js";
import { amended, link } from "../router.js";
import { titleOf } from "../words.js";

const LAYERS = { entity: "Entities", time: "Times", event: "Events" }; // A later one lies on top.
const ORIGINS = {
  user: "set by a user",
  metadata: "from the file's metadata",
  dateline: "from its dateline",
  filename: "from the file's name",
};

function highlight(span, text, at) {
  const attributes = {
    title: span.label,
    class: span.kind === "event" && span.start === at && "target",
  };
  if (span.kind === "time") return html("span.span-time", attributes, text);
  const href = span.event
    ? amended({ event: span.event })
    : link("/timeline", { entity: span.label });
  return html(`a.span-${span.kind}`, { ...attributes, href, "data-event": span.event }, text);
}

function highlighted({ text, start, spans }, at) {
  const letters = [...text]; // Offsets count code points.
  const owners = Array(letters.length).fill(null);
  for (const layer of Object.keys(LAYERS)) {
    for (const span of spans.filter(({ kind }) => kind === layer)) {
      owners.fill(span, Math.max(span.start - start, 0), span.end - start);
    }
  }
  const pieces = [];
  for (let from = 0, to = 1; from < letters.length; to++) {
    if (owners[to] === owners[from]) continue;
    const piece = letters.slice(from, to).join("");
    pieces.push(owners[from] ? highlight(owners[from], piece, at) : piece);
    from = to;
  }
  return pieces;
}

function layerSwitches(article, title) {
  const draw = ([layer, label]) => {
    const onchange = (event) => article.classList.toggle(`no-${layer}`, !event.target.checked);
    const box = html("input", { type: "checkbox", checked: true, onchange });
    return html("label", null, box, html(`span.span-${layer}`, null, label));
  };
  return html(
    "div.layers",
    null,
    html("span.muted", null, title),
    Object.entries(LAYERS).reverse().map(draw),
  );
}

function body(part, at) {
  const { state, error, duplicate_of: original } = part.document;
  if (state === "duplicate") {
    return empty(
      "A duplicate",
      html("a", { href: link("/document", { id: original }) }, "Read the original"),
    );
  }
  if (!part.length && error) return empty("This file could not be read", sentence(error));
  if (!part.length)
    return empty("Not read yet", "Its text appears here once it has been annotated.");
  const article = html("article.text", null, highlighted(part, at));
  const turn = (label, offset) =>
    html("a.button.more", { href: amended({ at: offset, event: null }) }, label);
  return [
    layerSwitches(article, titleOf(part.document)),
    part.start > 0 && turn("Previous part", part.start - 1),
    article,
    part.end < part.length && turn("Next part", part.end),
  ];
}

export async function render(query) {
  if (!query.has("id"))
    return empty("Which document?", html("a", { href: link("/documents") }, "See the list"));
  const part = await get("document", { id: query.get("id"), at: query.get("at") });
  const record = part.document;
  const dated = record.date ? [inWords(record.date), ORIGINS[record.date_origin]] : ["Undated"];
  return html(
    "div.page.reading",
    null,
    html("p.kicker", null, dated.filter(Boolean).join(" · ")),
    html("h1", null, titleOf(record)),
    html("p.muted.path", null, record.source),
    record.warnings.map((warning) => html("p.notice", null, sentence(warning))),
    html(
      "div.actions",
      null,
      part.length > 0 && button("Set the date…", () => dateDocument(record)),
      button("Remove…", () => removeDocument(record, link("/documents"))),
    ),
    body(part, Number(query.get("at") ?? NaN)),
  );
}
