// Quotes, each leading to its place in its document, and the claims that rest on them.

import { inWords } from "../dates.js";
import { html } from "../dom.js";
import { link } from "../router.js";
import { capitalised, titleOf } from "../words.js";
import { mark } from "./marks.js";

/**
 * A sentence is one report, though it may mention its event twice, as "made a bid" does. A report
 * is its first mention, with all of the sentence's as `mentions`.
 */
export function reports(mentions) {
  const sentence = (m) => JSON.stringify([m.document, m.quote_start, m.quote, m.factuality]);
  const groups = [...Map.groupBy(mentions, sentence).values()];
  return groups.map((group) => ({ ...group[0], mentions: group }));
}

/** The quote with the event's words marked, and at most `lead` characters before them. */
export function markedQuote(report, lead = Infinity) {
  const letters = [...report.quote]; // Offsets count code points.
  const text = (from, to) => letters.slice(from, to).join("");
  const spans = (report.mentions ?? [report])
    .map(({ start, end }) => [start - report.quote_start, end - report.quote_start])
    .sort(([one], [other]) => one - other);
  let [[at]] = spans;
  const pieces = [at > lead ? text(at - lead, at).replace(/^\S*/, "…") : text(0, at)];
  for (const [start, end] of spans) {
    if (end <= at) continue;
    pieces.push(text(at, start), html("mark", null, text(Math.max(start, at), end)));
    at = end;
  }
  return [...pieces, text(at)];
}

export const citation = ({ exhibit, label, page, scanned }) => [
  exhibit,
  label ?? (page && `p. ${page}`),
  scanned && "read by OCR",
];

/** If the mention has an `event`, that stays open beside the document. */
export function quote(mention, ...extras) {
  if (mention.origin === "written")
    return html("p.muted", null, [mention.title, mention.label].filter(Boolean).join(", "), extras);
  const href = link("/document", { id: mention.document, at: mention.start, event: mention.event });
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

/** Claims with their quotes in full, side by side where there is room. */
export function versions(claims) {
  const bySentences = Map.groupBy(claims, (claim) => `${reports(claim.mentions).map(sentenceOf)}`);
  const version = (group) => [
    group.map(({ claim }) => html("p.claim", null, capitalised(claim))),
    reports(group[0].mentions).map((mention) => quote(mention)),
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
    const quotes = reports(claim.mentions).map((mention) => quote(mention));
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
