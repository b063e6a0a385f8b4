// Quotes, each leading to its place in its document, and the claims that rest on them.

import { inWords } from "../dates.js";
import { html } from "../dom.js";
import { link } from "../router.js";
import { capitalised, titleOf } from "../words.js";
import { mark } from "./marks.js";

/** The quote with the event's words marked, and at most `lead` characters before them. */
export function markedQuote(mention, lead = Infinity) {
  const letters = [...mention.quote]; // Offsets count code points.
  const [start, end] = [mention.start, mention.end].map((offset) => offset - mention.quote_start);
  const text = (from, to) => letters.slice(from, to).join("");
  const before = start > lead ? text(start - lead, start).replace(/^\S*/, "…") : text(0, start);
  return [before, html("mark", null, text(start, end)), text(end)];
}

export const citation = ({ exhibit, label, page, scanned }) => [
  exhibit,
  label ?? (page && `p. ${page}`),
  scanned && "read by OCR",
];

export function quote(mention, ...extras) {
  if (mention.origin === "written")
    return html("p.muted", null, [mention.title, mention.label].filter(Boolean).join(", "), extras);
  const href = link("/document", { id: mention.document, at: mention.start });
  const remarks = [
    mention.published ? inWords(mention.published) : "undated",
    ...citation(mention),
    mention.according_to && `according to ${mention.according_to}`,
    mention.copy_of && "near copy of an earlier report",
  ];
  return html(
    "figure.quote",
    null,
    html(
      "a",
      { href, title: "Read it in its document" },
      html("blockquote", null, markedQuote(mention)),
    ),
    html(
      "figcaption",
      null,
      html("cite", { title: mention.source }, titleOf({ ...mention, id: mention.document })),
      remarks.filter(Boolean).map((remark) => ` · ${remark}`),
      mark(mention.factuality),
      extras,
    ),
  );
}

const rule = (claim) => html("p.rule", null, "Rule: ", html("code", null, claim.rule));
const sentenceOf = (mention) => `${mention.sentence} ${mention.document}`;
const distinct = (mentions) =>
  [...Map.groupBy(mentions, sentenceOf).values()].map(([first]) => first);

/** Claims with their quotes in full, side by side where there is room. */
export function versions(claims) {
  const bySentences = Map.groupBy(claims, (claim) => `${distinct(claim.mentions).map(sentenceOf)}`);
  const version = (group) => [
    group.map(({ claim }) => html("p.claim", null, capitalised(claim))),
    distinct(group[0].mentions).map((mention) => quote(mention)),
  ];
  return html(
    "ul.versions",
    null,
    [...bySentences.values()].map((group) => html("li", null, version(group))),
  );
}

/** Claims that unfold to their quotes. */
export function reasons(claims) {
  const reason = (claim) => {
    const line = capitalised(claim.claim);
    const quotes = distinct(claim.mentions).map((mention) => quote(mention));
    return quotes.length
      ? html("details", null, html("summary", null, line), quotes, rule(claim))
      : line;
  };
  return html(
    "ul.reasons",
    null,
    claims.map((claim) => html("li", null, reason(claim))),
  );
}
