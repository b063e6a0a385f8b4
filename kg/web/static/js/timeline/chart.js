// Activity over time, one band an entity. Dragging across it zooms the timeline to that period.

import { DAY, coarsest, inWords, isoDay, span, when } from "../dates.js";
import { html, setChildren, svg } from "../dom.js";
import { amended, go } from "../router.js";
import { count } from "../words.js";
import { bounded, buckets, clamped, edges, usualExtent } from "./buckets.js";

const AXIS = 22;
const BAR_PIXELS = 9;
const LABEL_PIXELS = 80;

const bandHeight = (lanes) => (lanes.length > 1 ? 46 : 84);

function zoom(period) {
  const [start, end] = clamped(period.map((time) => Math.round(time / DAY) * DAY));
  if (start < end) go(amended({ from: coarsest(start, 0), to: coarsest(end, 1) }));
}

function bar(bucket, x, floor, scale) {
  const box = {
    x: x(bucket.start) + 0.5,
    width: Math.max(x(bucket.end) - x(bucket.start) - 1.5, 1),
  };
  const part = (name, events) => {
    const height = Math.max(events * scale, 1);
    return events > 0 && svg("rect", { ...box, class: name, y: floor - height, height });
  };
  const period = when({ earliest: isoDay(bucket.start), latest: isoDay(bucket.end - DAY) });
  const title = svg(
    "title",
    null,
    `${period}: ${count(Number(bucket.events.toFixed(1)), "event")}`,
  );
  return svg("g", null, title, part("unsure", bucket.events), part("happened", bucket.happened));
}

function brush(chart, borders, x) {
  const shade = svg("rect", { class: "brush", height: "100%", width: 0 });
  let anchor = null;
  const stepAt = (event) => {
    const pixel = event.clientX - chart.getBoundingClientRect().left;
    return Math.max(
      borders.slice(0, -1).findLastIndex((time) => x(time) <= pixel),
      0,
    );
  };
  const chosen = (event) => {
    const steps = [anchor ?? stepAt(event), stepAt(event)];
    return [borders[Math.min(...steps)], borders[Math.max(...steps) + 1]];
  };
  const clear = () => {
    anchor = null;
    shade.setAttribute("width", 0);
  };
  chart.onpointerdown = (event) => {
    if (event.button) return;
    anchor = stepAt(event);
    chart.setPointerCapture(event.pointerId);
  };
  chart.onpointermove = (event) => {
    const [left, right] = chosen(event).map(x);
    shade.setAttribute("x", left);
    shade.setAttribute("width", right - left);
  };
  chart.onpointerup = (event) => anchor !== null && zoom(chosen(event));
  chart.onpointercancel = chart.onpointerleave = clear;
  chart.prepend(shade);
}

function draw(lanes, period, width) {
  const borders = edges(period, width / BAR_PIXELS);
  const x = (time) => ((time - borders[0]) / (borders.at(-1) - borders[0])) * width;
  const bands = lanes.map((periods) => buckets(periods, borders));
  const band = bandHeight(lanes);
  const scale = (band - 6) / Math.max(1, ...bands.flat().map((bucket) => bucket.events));
  const floor = band * lanes.length;
  const ticks = edges(period, width / LABEL_PIXELS).filter((t) => x(t) >= 0 && x(t) < width - 40);
  const size = Math.max(...ticks.map((time) => coarsest(Math.max(time, period[0]), 0).length));
  const chart = svg(
    "svg",
    { width, height: floor + AXIS, "aria-hidden": "true" },
    ticks.map((time) => [
      svg("line", { class: "tick", x1: x(time), x2: x(time), y2: floor + AXIS - 4 }),
      svg("text", { x: x(time) + 5, y: floor + 15 }, inWords(isoDay(time).slice(0, size))),
    ]),
    bands.map((steps, lane) => {
      const y = band * (lane + 1);
      const bars = steps.filter((step) => step.events).map((step) => bar(step, x, y, scale));
      return svg("g", { class: `lane-${lane}` }, bars, svg("line", { x2: width, y1: y, y2: y }));
    }),
  );
  brush(chart, borders, x);
  return chart;
}

function onKey(event, [start, end]) {
  const step = Math.max((end - start) / 4, DAY);
  const moves = {
    ArrowLeft: [-1, -1],
    ArrowRight: [1, 1],
    "+": [1, -1],
    "=": [1, -1],
    "-": [-2, 2],
  };
  const move = moves[event.key];
  if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  zoom([start + move[0] * step, end + move[1] * step]);
}

/** The period to chart: the one asked for, else the usual one. Null where nothing is dated. */
export function chartPeriod(activities, query) {
  const periods = activities.flatMap((activity) => bounded(activity.periods));
  if (!periods.length) return null;
  const [first, last] = usualExtent(periods);
  const [from, to] = [span(query.get("from"))?.[0], span(query.get("to"))?.[1]];
  const [start, end] = [from ?? first, to ?? last];
  return start < end ? [start, end] : [first, last];
}

function caption(activities, lanes, period, zoomed) {
  const events = (periods) => periods.reduce((sum, each) => sum + each.events, 0);
  const charted = lanes.flat().filter(({ start, end }) => end > period[0] && start < period[1]);
  const missing = events(activities.flatMap(({ periods }) => periods)) - events(charted);
  const hint = [
    "Drag across the chart to zoom.",
    missing > 0 && ` Undated or outside it: ${count(missing, "event")}.`,
  ];
  const whole = html("a", { href: amended({ from: null, to: null }) }, "Show the whole period");
  const key = [html("i.happened"), "happened", html("i.unsure"), "planned, possible or denied"];
  return html(
    "figcaption",
    null,
    html("span", null, zoomed ? whole : hint),
    html("span.key", null, key),
  );
}

export function activityChart(activities, period, zoomed) {
  const lanes = activities.map((activity) => bounded(activity.periods));
  const frame = html("div.chart", {
    id: "chart",
    tabindex: 0,
    role: "application",
    "aria-label": "Activity over time. Plus and minus zoom; the arrow keys move.",
    "--height": `${bandHeight(lanes) * lanes.length + AXIS}px`,
    onkeydown: (event) => onKey(event, period),
  });
  const redraw = () =>
    frame.clientWidth && setChildren(frame, draw(lanes, period, frame.clientWidth));
  new ResizeObserver(redraw).observe(frame);

  return html("figure.activity", null, frame, caption(activities, lanes, period, zoomed));
}
