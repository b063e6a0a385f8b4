// Whose timeline this is, and what can be done with it.

import { address, settings } from "../api.js";
import { button, html } from "../dom.js";
import { addFact } from "../event/editing.js";
import { mark } from "../event/marks.js";
import { mergeEntity, renameEntity, splitEntity } from "../parts/corrections.js";
import { menu } from "../parts/menu.js";
import { entitySearch } from "../parts/search.js";
import { amended, collection, go, link } from "../router.js";
import { otherNames } from "../words.js";
import { filtersOf } from "./filters.js";

const MOST_LANES = 4;
const FORMAT_NAMES = {
  docx: "Word",
  xlsx: "Excel",
  csv: "CSV",
  html: "Web page",
  markdown: "Markdown",
  json: "JSON",
  timelinejs: "TimelineJS",
  semeval: "SemEval",
};

function exportMenu(query) {
  const [entity, ...beside] = query.getAll("entity");
  const choice = (format) => {
    const href = address("timeline/export", { ...filtersOf(query), entity, beside, format });
    return html("a", { href, download: true }, FORMAT_NAMES[format] ?? format);
  };
  const formats = new Set([...Object.keys(FORMAT_NAMES), ...settings.formats]);
  return menu("Export", [...formats].map(choice));
}

function correctionMenu(entity) {
  return menu(
    "Correct",
    button("Rename…", () => renameEntity(entity)),
    button("Merge with another name…", () => mergeEntity(entity)),
    otherNames(entity).length > 0 && button("Split a name off…", () => splitEntity(entity)),
  );
}

/** A link that takes one value of a repeated parameter out of the address. */
export function removable(query, key, value, label = value) {
  const href = amended({ [key]: query.getAll(key).filter((each) => each !== value) });
  return html("a.chip.removable", { href, "aria-label": `Remove ${label}` }, label);
}

export const namesakes = (others) =>
  others.length > 0 &&
  html(
    "p.tally.notice",
    null,
    "The name also fits",
    others.map(({ name }) =>
      html("a.chip", { href: amended({ entity: name, event: null }) }, name),
    ),
  );

/** With no entities, it is the chronology of the collection. */
export function timelineHeading(entities, query) {
  const alone = entities.length === 1 && entities[0];
  const names = entities.map(({ name }) => name);
  const beside = (name) => go(amended({ entity: [...new Set([...query.getAll("entity"), name])] }));
  const aliases = alone ? otherNames(alone).join(", ") : "";
  const kind = alone
    ? alone.id
      ? alone.type
      : "Phrase"
    : names.length
      ? "Side by side"
      : collection();
  return html(
    "header.heading",
    null,
    html(
      "div",
      null,
      html("p.kicker", null, kind),
      html("h1", null, names.join(" · ") || "Chronology"),
      html(
        "p.muted",
        null,
        aliases && `Also called ${aliases}`,
        !!alone.corrected && mark("corrected"),
      ),
    ),
    html(
      "div.actions",
      null,
      names.length < MOST_LANES &&
        entitySearch("beside", names.length ? "Compare with…" : "Of one name…", beside),
      button("Add a fact…", () => addFact({ entities: alone.id ? names : [] }), { id: "add-fact" }),
      alone.id && [
        html("a.button", { href: link("/graph", { entity: query.get("entity") }) }, "Graph"),
        correctionMenu(alone),
      ],
      exportMenu(query),
    ),
  );
}
