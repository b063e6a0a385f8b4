// The arithmetic of the activity chart: its period, its steps, and the events in each step.

import { DAY, addMonths, span } from "../dates.js";

const STEPS = [
  { days: 1 },
  { days: 7 },
  ...[1, 3, 12, 24, 60, 120, 600, 1200, 12000].map((months) => ({ months })),
];
const [FIRST, LAST] = [span("0001")[0], span("9999")[1]];

/** Periods with both bounds, as times. */
export function bounded(periods) {
  return periods
    .filter((period) => period.earliest && period.latest)
    .map((period) => ({ ...period, start: span(period.earliest)[0], end: span(period.latest)[1] }));
}

/** The time that holds the periods, but for outliers: one founding year would squash the rest. */
export function usualExtent(periods) {
  const middle = (period) => (period.start + period.end) / 2;
  const middles = periods.flatMap((p) => Array(p.events).fill(middle(p))).sort((a, b) => a - b);
  const [low, high] = [0.1, 0.9].map((share) => middles[Math.round(share * (middles.length - 1))]);
  const reach = Math.max((high - low) / 2, 365 * DAY);
  const near = periods.filter((p) => middle(p) >= low - reach && middle(p) <= high + reach);
  const tight = near.filter((p) => p.end - p.start <= 2 * reach);
  const usual = tight.length ? tight : near;
  return [Math.min(...usual.map((p) => p.start)), Math.max(...usual.map((p) => p.end))];
}

export const clamped = ([start, end]) => [Math.max(start, FIRST), Math.min(end, LAST)];

/** The edges of at most about `most` calendar steps that cover the time. */
export function edges([start, end], most) {
  const length = (step) => (step.days ?? step.months * 30.44) * DAY;
  const step = STEPS.find((each) => (end - start) / length(each) <= most) ?? STEPS.at(-1);
  const date = new Date(start);
  const month = date.getUTCFullYear() * 12 + date.getUTCMonth();
  const found = [step.days ? start : addMonths(date.setUTCDate(1), -(month % step.months))];
  while (found.at(-1) < end) {
    found.push(step.days ? found.at(-1) + length(step) : addMonths(found.at(-1), step.months));
  }
  return found;
}

/** A vaguely dated event is spread evenly over the steps in which it may have fallen. */
export function buckets(periods, borders) {
  return borders.slice(1).map((end, place) => {
    const bucket = { start: borders[place], end, events: 0, happened: 0 };
    for (const period of periods) {
      const overlap = Math.min(end, period.end) - Math.max(bucket.start, period.start);
      const share = Math.max(overlap, 0) / (period.end - period.start);
      bucket.events += share * period.events;
      bucket.happened += share * period.happened;
    }
    return bucket;
  });
}
