// Sentences, found by their words.

import { inWords } from "../dates.js";
import { html } from "../dom.js";
import { citation } from "../event/quotes.js";
import { grow, pages } from "../parts/paged.js";
import { empty, load } from "../parts/states.js";
import { amended, go, link } from "../router.js";
import { titleOf } from "../words.js";

function drawHit(hit) {
  const href = link("/document", { id: hit.document, at: hit.start, to: hit.end });
  const remarks = [hit.date && inWords(hit.date), ...citation(hit)].filter(Boolean);
  const caption = [html("cite", null, titleOf(hit)), remarks.map((remark) => ` · ${remark}`)];
  const text = html("a", { href }, html("blockquote", null, hit.quote));
  return html("li", null, html("figure.quote", null, text, html("figcaption", null, caption)));
}

async function hits(text) {
  const list = html("ol.hits");
  const more = await grow(list, pages("search", { text }, 50), drawHit);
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
