import { get } from "../api.js";
import { html } from "../dom.js";
import { grow } from "../parts/paged.js";
import { empty, load } from "../parts/states.js";
import { amended, link } from "../router.js";
import { activityChart, chartPeriod } from "../timeline/chart.js";
import { filterForm, filtersOf, isFiltered, unfiltered } from "../timeline/filters.js";
import { namesakes, removable, timelineHeading } from "../timeline/heading.js";
import { Lanes } from "../timeline/lanes.js";
import { reviewBar } from "../timeline/reviewing.js";
import { rowDrawer } from "../timeline/rows.js";
import { count, fileName } from "../words.js";

/** A lane for each entity, or one with none for the whole collection. */
const subjects = (query) => (query.has("entity") ? query.getAll("entity") : [null]);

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

function nothing(names, clear) {
  if (clear) return empty("No event passes these filters", clear);
  if (!names.length)
    return empty("No facts yet", html("a", { href: link("/documents") }, "Add documents"));
  const everything = html("a", { href: amended({ all: true }) }, "Show every event");
  return empty(
    "No facts",
    "The documents name it, but in nothing that a chronology would hold. ",
    everything,
  );
}

async function events(names, query, period, atLeast) {
  const lanes = new Lanes(subjects(query), filtersOf(query));
  const list = html("div.events", {
    class: names.length > 1 && "compared",
    "--lanes": names.length || 1,
  });
  const [entity, ...beside] = query.getAll("entity");
  const [more, reviewing] = await Promise.all([
    grow(list, () => lanes.next(), rowDrawer(names, period), { endless: true, atLeast }),
    reviewBar({ ...filtersOf(query), entity, beside }),
  ]);
  if (names.length > 1) list.prepend(laneHeadings(names, lanes.totals, query));
  const others = names.length === 1 && namesakes(lanes.lanes[0].namesakes);
  const clear = isFiltered(query) && html("a", { href: unfiltered() }, "Clear the filters");
  if (!more) return [others, nothing(names, clear)];
  const narrowings = [
    query.getAll("with").map((name) => removable(query, "with", name, `with ${name}`)),
    query.getAll("document").map((id) => removable(query, "document", id, `in ${fileName(id)}`)),
  ];
  const total = names.length < 2 && html("b", null, count(lanes.totals[0], "event"));
  return [others, html("p.tally", null, total, narrowings, clear, reviewing), list, more];
}

/** It gets at least as many `rows` as it had before, so that the reader keeps their place. */
export async function render(query, { rows }) {
  const narrowed = { with: query.getAll("with"), all: query.get("all") };
  const activity = (entity) => get("activity", { entity, ...narrowed });
  const activities = await Promise.all(subjects(query).map(activity));
  const entities = activities.map(({ entity }) => entity).filter(Boolean);
  const names = entities.map(({ name }) => name);
  const period = chartPeriod(activities, query);
  return html(
    "div.page",
    null,
    timelineHeading(entities, query),
    period && activityChart(activities, period, query.has("from") || query.has("to")),
    filterForm(query),
    await load(html("div"), () => events(names, query, period, rows)),
  );
}
