// The rows of a timeline, under a heading for each year.

import { MONTHS, inWords, isoDay, span, when } from "../dates.js";
import { html } from "../dom.js";
import { marks, presumed, speaker } from "../event/marks.js";
import { markedQuote } from "../event/quotes.js";
import { amended } from "../router.js";
import { capitalised, count } from "../words.js";
import { position } from "./lanes.js";
import { tickBox } from "./reviewing.js";

const BLOCK = 25;
const QUOTE_LEAD = 70;
const [LOOSE, UNDATED] = ["Loosely dated", "Undated"];

function groupOf(event) {
  if (!position(event).startsWith("~")) return position(event).slice(0, 4);
  return event.earliest || event.latest ? LOOSE : UNDATED;
}

/** Where the event lies in a period: a dot for a day, else a bar that fades where it runs on. */
function range(event, period) {
  if (!period || !(event.earliest || event.latest)) return html("span");
  const share = (time) => (time - period[0]) / (period[1] - period[0]);
  const from = event.earliest ? share(span(event.earliest)[0]) : -1;
  const to = event.latest ? share(span(event.latest)[1]) : 2;
  const percent = (value) => `${Math.min(Math.max(value, 0), 1) * 100}%`;
  const kinds = [
    event.earliest === event.latest ? "day" : "vague",
    from < 0 && "open-start",
    to > 1 && "open-end",
    event.factuality !== "happened" && "unsure",
  ];
  const shape = html("i", {
    class: kinds.filter(Boolean).join(" "),
    "--from": percent(from),
    "--to": percent(to),
  });
  return html("span.range", { "aria-hidden": "true" }, shape);
}

function heading(group, period) {
  const years = () => period.map((time, edge) => isoDay(time - edge).slice(0, 4));
  const labels = span(group)
    ? MONTHS.map((month) => month[0])
    : group === LOOSE && period
      ? years()
      : [];
  const axis = html(
    "span.axis",
    { "aria-hidden": "true" },
    labels.map((label) => html("span", null, label)),
  );
  return html("div.year", null, html("h2", null, group), axis);
}

function cell(event, lane, names) {
  if (!event) return html("span.blank");
  const [telling] = event.mentions;
  const tags = event.tags.map((tag) => html("span.chip.tag", null, tag));
  const sources = event.sources > 1 && html("span.sources", null, count(event.sources, "source"));
  return html(
    `a.event.lane-${lane}`,
    { href: amended({ event: event.id }), "data-event": event.id, id: `event-${lane}-${event.id}` },
    names.length > 1 && html("span.whose", null, names[lane]),
    html(
      "span.statement",
      null,
      html("b", null, capitalised(event.name)),
      speaker(event),
      marks(event),
      sources,
      tags,
    ),
    event.note && html("span.note", null, event.note),
    telling?.origin !== "written" &&
      html("span.excerpt", null, markedQuote(telling, QUOTE_LEAD / (names.length || 1))),
  );
}

/** For an undated event, the first report's date is the best hint that there is. */
function reported(event) {
  const published = groupOf(event) === UNDATED && event.mentions[0]?.published;
  return published ? html("span.presumed", null, `reported ${inWords(published)}`) : null;
}

function row(events, names, period, repeated) {
  const event = events.find(Boolean);
  const date = html("time", { class: repeated && "repeated" }, when(event));
  return html(
    "li.row",
    null,
    html("span.when", null, tickBox(event), date, presumed(event), reported(event)),
    events.map((each, lane) => cell(each, lane, names)),
    range(event, period),
  );
}

/**
 * Return a function that draws the next row into a block of rows, and returns what is new to the
 * list: a block, a heading and a block, or nothing. The browser skips whole blocks off the screen.
 */
export function rowDrawer(names, chartPeriod) {
  let group = "";
  let block;
  let lastDate;
  return (events) => {
    const event = events.find(Boolean);
    const fresh = [];
    if (groupOf(event) !== group) fresh.push(heading((group = groupOf(event)), chartPeriod));
    if (fresh.length || block.childElementCount === BLOCK) fresh.push((block = html("ol.block")));
    block.append(row(events, names, span(group) ?? chartPeriod, lastDate === when(event)));
    block.style.setProperty("--rows", block.childElementCount);
    lastDate = when(event);
    return fresh;
  };
}
