// The graph around an entity or an event, which grows where it is clicked.

import { get } from "../api.js";
import { html } from "../dom.js";
import { explorer } from "../graph/explorer.js";
import { empty } from "../parts/states.js";
import { link } from "../router.js";
import { capitalised } from "../words.js";

async function mainEntity() {
  const { items } = await get("entities", { limit: 1 });
  return items[0]?.name;
}

export async function render(query) {
  const event = query.get("around");
  const entity = event ? null : (query.get("entity") ?? (await mainEntity()));
  if (!event && !entity)
    return empty("No graph yet", html("a", { href: link("/documents") }, "Add documents"));
  const around = await get("neighbourhood", { entity, event });
  const title = [
    html("p.kicker", null, "Graph"),
    html("h1", null, capitalised(around.centre.name)),
  ];
  const timeline = entity && html("a.button", { href: link("/timeline", { entity }) }, "Timeline");
  return html(
    "div.page.wide",
    null,
    html("header.heading", null, html("div", null, title), html("div.actions", null, timeline)),
    explorer(around.paths, around),
  );
}
