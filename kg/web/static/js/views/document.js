// A document with its events, times and entities highlighted in place.

import { get } from "../api.js";
import { inWords } from "../dates.js";
import { button, html } from "../dom.js";
import { pinnedEvent } from "../event/actions.js";
import { addFact } from "../event/editing.js";
import { correct, dateDocument, labelDocument, removeDocument } from "../parts/corrections.js";
import { empty, sentence } from "../parts/states.js";
import { toast } from "../parts/toast.js";
import { amended, link, parameters } from "../router.js";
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
  return html(
    `a.span-${span.kind}`,
    { ...attributes, href, draggable: "false", "data-event": span.event },
    text,
  );
}

/** `found` is the stretch that a search has led to, if any. */
function highlighted({ text, start, spans }, at, found) {
  const letters = [...text]; // Offsets count code points.
  const owners = Array(letters.length).fill(null);
  for (const layer of Object.keys(LAYERS)) {
    for (const span of spans.filter(({ kind }) => kind === layer)) {
      owners.fill(span, Math.max(span.start - start, 0), span.end - start);
    }
  }
  const pieces = (first, last) => {
    const drawn = [];
    for (let from = first, to = first + 1; from < last; to++) {
      if (to < last && owners[to] === owners[from]) continue;
      const piece = letters.slice(from, to).join("");
      drawn.push(owners[from] ? highlight(owners[from], piece, at) : piece);
      from = to;
    }
    return drawn;
  };
  if (!found) return pieces(0, letters.length);
  const [from, to] = found.map((offset) => Math.min(Math.max(offset - start, 0), letters.length));
  return [pieces(0, from), html("span.target", null, pieces(from, to)), pieces(to, letters.length)];
}

/** What can be done with the passage that is selected in the article. */
function passageButtons(article, part) {
  const withPassage = (act) => () => {
    const range = getSelection().rangeCount ? getSelection().getRangeAt(0) : null;
    if (!range?.toString().trim() || !article.contains(range.commonAncestorContainer))
      return toast("select a passage of the text first");
    const before = new Range();
    before.setStart(article, 0);
    before.setEnd(range.startContainer, range.startOffset);
    const at = part.start + [...before.toString()].length;
    const labels = (layer) => {
      const spans = [...article.querySelectorAll(`.span-${layer}`)];
      return [...new Set(spans.filter((span) => range.intersectsNode(span)).map((s) => s.title))];
    };
    const dates = labels("time").filter((value) => /^\d{4}(-\d\d){0,2}$/.test(value));
    return act({
      passage: { document: part.document.id, quote: range.toString().trim(), at },
      entities: labels("entity"),
      date: dates.length === 1 ? dates[0] : null,
    });
  };
  const quoteFor = ({ passage }) => {
    const event = parameters().get("event") ?? pinnedEvent()?.id;
    if (!event)
      return toast("open or pin the event that the passage tells of, and select it again");
    return correct({ kind: "add-quote", event, ...passage }).catch(toast);
  };
  const quiet = { class: "quiet" };
  return [
    button("Make it a fact…", withPassage(addFact), quiet),
    button("Add as a quote", withPassage(quoteFor), quiet),
  ];
}

function layerSwitches(article, part) {
  const draw = ([layer, label]) => {
    const onchange = (event) => article.classList.toggle(`no-${layer}`, !event.target.checked);
    const box = html("input", { type: "checkbox", checked: true, onchange });
    return html("label", null, box, html(`span.span-${layer}`, null, label));
  };
  return html(
    "div.layers",
    null,
    html("span.muted", null, titleOf(part.document)),
    passageButtons(article, part),
    Object.entries(LAYERS).reverse().map(draw),
  );
}

function body(part, at, found) {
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
  const article = html("article.text", null, highlighted(part, at, found));
  const turn = (label, offset) =>
    html("a.button.more", { href: amended({ at: offset, to: null, event: null }) }, label);
  return [
    layerSwitches(article, part),
    part.start > 0 && turn("Previous part", part.start - 1),
    article,
    part.end < part.length && turn("Next part", part.end),
  ];
}

export async function render(query) {
  if (!query.has("id"))
    return empty("Which document?", html("a", { href: link("/documents") }, "See the list"));
  const part = await get("document", { id: query.get("id"), at: query.get("at") });
  const [record, at] = [part.document, Number(query.get("at") ?? NaN)];
  const dated = record.date ? [inWords(record.date), ORIGINS[record.date_origin]] : ["Undated"];
  return html(
    "div.page.reading",
    null,
    html("p.kicker", null, [record.exhibit, ...dated].filter(Boolean).join(" · ")),
    html("h1", null, titleOf(record)),
    html("p.muted.path", null, record.source),
    record.warnings.map((warning) => html("p.notice", null, sentence(warning))),
    html(
      "div.actions",
      null,
      part.length > 0 && [
        html("a.button", { href: link("/timeline", { document: record.id }) }, "Its chronology"),
        button("Set the date…", () => dateDocument(record)),
        button("Exhibit label…", () => labelDocument(record)),
      ],
      button("Remove…", () => removeDocument(record, link("/documents"))),
    ),
    body(part, at, query.has("to") && [at, Number(query.get("to"))]),
  );
}
