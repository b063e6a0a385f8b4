// Merges the paged timelines of several entities into one run of rows.

import { pages } from "../parts/paged.js";

const PAGE = 100;

/** Sorts as the server does: a year before its months, and what has no date of its own last. */
export function position({ date, time, earliest, latest, basis }) {
  if (date?.length === 10) return `${date}~${time ?? ""}`;
  if (date || (basis && basis !== "inferred")) return earliest ?? date ?? latest;
  return `~${latest ?? earliest ?? "~"}`;
}

export class Lanes {
  constructor(entities, filters) {
    this.lanes = entities.map((entity) => ({
      next: pages("timeline", { ...filters, entity }, PAGE),
      events: [],
      done: false,
    }));
  }

  get totals() {
    return this.lanes.map((lane) => lane.total);
  }

  /** Resolve to the next rows. A row has, for each lane, the same event or null. */
  async next() {
    const starved = (lane) => !lane.events.length && !lane.done;
    await Promise.all(
      this.lanes.filter(starved).map(async (lane) => {
        const { items, done, total, namesakes } = await lane.next();
        Object.assign(lane, { events: items, done, total, namesakes });
      }),
    );
    const items = [];
    const left = () => this.lanes.some((lane) => lane.events.length);
    while (left() && !this.lanes.some(starved)) items.push(this.takeEarliest());
    return { items, done: !left() && !this.lanes.some(starved) };
  }

  takeEarliest() {
    const heads = this.lanes.flatMap((lane) => lane.events.slice(0, 1));
    const first = heads.reduce((best, event) => (position(event) < position(best) ? event : best));
    return this.lanes.map(({ events }) => {
      const place = events.findIndex((event) => event.id === first.id);
      return place < 0 ? null : events.splice(place, 1)[0];
    });
  }
}
