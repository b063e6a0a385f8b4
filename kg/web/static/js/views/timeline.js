import { get } from "../api.js";
import { html } from "../dom.js";
import { grow } from "../parts/paged.js";
import { empty, load } from "../parts/states.js";
import { link } from "../router.js";
import { activityChart, chartPeriod } from "../timeline/chart.js";
import { filterForm, filtersOf, isFiltered, unfiltered } from "../timeline/filters.js";
import { removable, timelineHeading } from "../timeline/heading.js";
import { Lanes } from "../timeline/lanes.js";
import { rowDrawer } from "../timeline/rows.js";
import { count } from "../words.js";

function laneHeadings(names, totals, query) {
  const heading = (name, lane) =>
    html(
      `span.lane-${lane}`,
      null,
      removable(query, "entity", query.getAll("entity")[lane], name),
      count(totals[lane], "event"),
    );
  return html("div.lane-headings", null, html("span"), names.map(heading));
}

async function events(names, query, period, atLeast) {
  const lanes = new Lanes(query.getAll("entity"), filtersOf(query));
  const list = html("div.events", {
    class: names.length > 1 && "compared",
    "--lanes": names.length,
  });
  const more = await grow(list, () => lanes.next(), rowDrawer(names, period), {
    endless: true,
    atLeast,
  });
  if (names.length > 1) list.prepend(laneHeadings(names, lanes.totals, query));
  const clear = isFiltered(query) && html("a", { href: unfiltered() }, "Clear the filters");
  if (!more && clear) return empty("No event passes these filters", clear);
  if (!more)
    return empty(
      "No events",
      "The documents name it, but in no event does it act or is it acted on.",
    );
  const others = query.getAll("with").map((name) => removable(query, "with", name, `with ${name}`));
  const total = names.length === 1 && html("b", null, count(lanes.totals[0], "event"));
  return [html("p.tally", null, total, others, clear), list, more];
}

/** Drawn again after a correction, it gets as many rows as it had, so the reader keeps their place. */
export async function render(query, { stale }) {
  const rows = stale ? document.querySelectorAll(".events .row").length : 0;
  if (!query.has("entity")) {
    return empty(
      "Whose timeline?",
      html("a", { href: link("/") }, "Choose a person or an organisation"),
    );
  }
  const activity = (entity) => get("activity", { entity, with: query.getAll("with") });
  const activities = await Promise.all(query.getAll("entity").map(activity));
  const entities = activities.map(({ entity }) => entity);
  const period = chartPeriod(activities, query);
  return html(
    "div.page",
    null,
    timelineHeading(entities, query),
    period && activityChart(activities, period, query.has("from") || query.has("to")),
    filterForm(query),
    await load(html("div"), () =>
      events(
        entities.map(({ name }) => name),
        query,
        period,
        rows,
      ),
    ),
  );
}
