// Sentences, found by their words.

import { inWords } from "../dates.js";
import { html } from "../dom.js";
import { citation } from "../event/quotes.js";
import { grow, pages } from "../parts/paged.js";
import { empty, load } from "../parts/states.js";
import { amended, go, link } from "../router.js";
import { fileName, titleOf } from "../words.js";

const WORD = /([\p{L}\p{N}]+)/u;

/** The index matches stems, so words count as alike if only their endings differ. */
function alike(one, other) {
  const stem = Math.max(one.length - 3, other.length - 3, 4);
  return one.slice(0, stem) === other.slice(0, stem);
}

function marked(quote, text) {
  const wanted = text.toLowerCase().split(WORD);
  const isWanted = (piece) => wanted.some((word) => alike(word, piece.toLowerCase()));
  return quote
    .split(WORD)
    .map((piece, place) => (place % 2 && isWanted(piece) ? html("mark", null, piece) : piece));
}

function drawHit(hit, text) {
  const href = link("/document", { id: hit.document, at: hit.start, to: hit.end });
  const file = hit.title && fileName(hit.source);
  const remarks = [file, hit.date && inWords(hit.date), ...citation(hit)].filter(Boolean);
  const caption = [html("cite", null, titleOf(hit)), remarks.map((remark) => ` · ${remark}`)];
  const quote = html("a", { href }, html("blockquote", null, marked(hit.quote, text)));
  return html("li", null, html("figure.quote", null, quote, html("figcaption", null, caption)));
}

async function hits(text) {
  const list = html("ol.hits");
  const more = await grow(list, pages("search", { text }, 50), (hit) => drawHit(hit, text));
  return more ? [list, more] : empty("Nothing found", "No sentence has all of these words.");
}

export async function render(query) {
  const text = query.get("text");
  const label = "Words, or a phrase in quotation marks";
  const input = html("input", {
    id: "words",
    value: text,
    placeholder: label,
    "aria-label": label,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    go(amended({ text: input.value.trim() }));
  };
  return html(
    "div.page.reading",
    null,
    html(
      "header.hero",
      null,
      html("h1", null, "Search"),
      html("form.search", { role: "search", onsubmit }, input),
    ),
    text && (await load(html("div"), () => hits(text))),
  );
}
