// The start page: a search, and the collection's main entities.

import { get } from "../api.js";
import { html } from "../dom.js";
import { grow, pages } from "../parts/paged.js";
import { entitySearch } from "../parts/search.js";
import { empty } from "../parts/states.js";
import { dropZone } from "../parts/uploads.js";
import { collection, go, link } from "../router.js";
import { count, number, otherNames } from "../words.js";

const PAGE = 24;

async function mainEntities() {
  let most = 1;
  const draw = (entity) => {
    most = Math.max(most, entity.events);
    const entry = html(
      "a",
      { href: link("/timeline", { entity: entity.name }) },
      html("b", null, entity.name),
      html("span.events-count", { title: "Events" }, number(entity.events)),
      html("small", null, [entity.type.toLowerCase(), ...otherNames(entity)].join(" · ")),
      html("span.share", { "--share": `${(entity.events / most) * 100}%` }),
    );
    return html("li", null, entry);
  };
  const list = html("ol.entities");
  const next = pages("entities", {}, PAGE);
  const withEvents = async () => {
    const { items, done } = await next();
    const active = items.filter((entity) => entity.events);
    return { items: active, done: done || active.length < items.length };
  };
  const more = await grow(list, withEvents, draw);
  if (!more)
    return empty("No names yet", "People and organisations appear here as documents are read.");
  return html(
    "section",
    null,
    html("h2.rubric", null, "Main entities", html("span", null, "Events")),
    list,
    more,
  );
}

function needs({ failed, undated, outdated }) {
  const need = (amount, show, label) =>
    amount > 0 && [
      " · ",
      html("a", { href: link("/documents", { show }) }, `${number(amount)} ${label}`),
    ];
  return [
    need(failed, "failed", "failed"),
    need(undated, "undated", "undated"),
    need(outdated, null, "out of date"),
  ];
}

export async function render() {
  const [summary, entities] = await Promise.all([get("summary"), mainEntities()]);
  const sizes = [
    count(summary.documents, "document"),
    count(summary.entities, "entity", "entities"),
  ];
  const open = (entity) => go(link("/timeline", { entity }));
  const filled = summary.documents + summary.waiting > 0;
  return html(
    "div.page",
    null,
    html(
      "header.hero",
      null,
      html("p.kicker", null, collection()),
      html("h1", null, "What happened to whom, and when?"),
      html(
        "p.muted",
        null,
        filled ? sizes.join(" · ") : "This collection is empty. Add documents to begin.",
        needs(summary),
        filled && [" · ", html("a", { href: link("/timeline") }, "The whole chronology")],
      ),
      filled && entitySearch("start-search", "Find a person, an organisation or a product", open),
    ),
    filled ? entities : dropZone(),
  );
}
