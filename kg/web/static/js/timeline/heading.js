// Whose timeline this is, and what can be done with it.

import { address, settings } from "../api.js";
import { button, html } from "../dom.js";
import { mark } from "../event/marks.js";
import { mergeEntity, renameEntity, splitEntity } from "../parts/corrections.js";
import { menu } from "../parts/menu.js";
import { entitySearch } from "../parts/search.js";
import { amended, go, link } from "../router.js";
import { otherNames } from "../words.js";
import { filtersOf } from "./filters.js";

const MOST_LANES = 4;
const FORMAT_NAMES = {
  json: "JSON",
  csv: "CSV",
  xlsx: "Excel",
  markdown: "Markdown",
  docx: "Word",
  html: "Web page",
  timelinejs: "TimelineJS",
  semeval: "SemEval",
};

function exportMenu(entities, query) {
  const choices = (entity, place) => [
    entities.length > 1 && html("h3", null, entity.name),
    settings.formats.map((format) => {
      const chosen = { ...filtersOf(query), entity: query.getAll("entity")[place], format };
      const href = address("timeline/export", chosen);
      return html("a", { href, download: true }, FORMAT_NAMES[format] ?? format);
    }),
  ];
  return menu("Export", entities.map(choices));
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

export function timelineHeading(entities, query) {
  const [entity] = entities;
  const alone = entities.length === 1;
  const names = query.getAll("entity");
  const beside = (name) => go(amended({ entity: [...new Set([...names, name])] }));
  const aliases = alone ? otherNames(entity).join(", ") : "";
  return html(
    "header.heading",
    null,
    html(
      "div",
      null,
      html("p.kicker", null, alone ? (entity.id ? entity.type : "Phrase") : "Side by side"),
      html("h1", null, entities.map(({ name }) => name).join(" · ")),
      html(
        "p.muted",
        null,
        aliases && `Also called ${aliases}`,
        alone && entity.corrected && mark("corrected"),
      ),
    ),
    html(
      "div.actions",
      null,
      entities.length < MOST_LANES && entitySearch("beside", "Compare with…", beside),
      alone &&
        entity.id &&
        html("a.button", { href: link("/graph", { entity: names[0] }) }, "Graph"),
      alone && entity.id && correctionMenu(entity),
      exportMenu(entities, query),
    ),
  );
}
