// ISO dates at any precision, as times in milliseconds (UTC) and as words.

export const DAY = 86_400_000;
export const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

export const isoDay = (time) => new Date(time).toISOString().slice(0, 10);

export function addMonths(time, months) {
  const date = new Date(time);
  return date.setUTCMonth(date.getUTCMonth() + months);
}

/** The first moment of a year, month or day, and the first after it; null for other text. */
export function span(iso) {
  const start = /^\d{4}(-\d\d){0,2}$/.test(iso ?? "") ? Date.parse(iso) : NaN;
  if (Number.isNaN(start)) return null;
  return [start, iso.length === 10 ? start + DAY : addMonths(start, iso.length === 7 ? 1 : 12)];
}

/** The coarsest date that starts (edge 0) or ends (edge 1) at this time. */
export function coarsest(time, edge) {
  const day = isoDay(time - edge * DAY);
  return [4, 7, 10].map((size) => day.slice(0, size)).find((iso) => span(iso)?.[edge] === time);
}

export function inWords(iso) {
  const [year, month, day] = iso.split("-").map(Number);
  return [day, MONTHS[month - 1], year].filter(Boolean).join(" ");
}

/** An event's date at its true precision, or its bounds. If disputed, the best attested. */
export function when({ date, time, disputed, earliest, latest }) {
  if (date && (disputed || time)) return [inWords(date), time].filter(Boolean).join(", ");
  const first = earliest && coarsest(span(earliest)[0], 0);
  const last = latest && latest < "9999" && coarsest(span(latest)[1], 1);
  if (!first) return last ? `by ${inWords(last)}` : "Undated";
  if (!last) return `from ${inWords(first)}`;
  const size = Math.max(first.length, last.length);
  const [from, to] = [earliest, latest].map((day) => day.slice(0, size));
  if (from === to) return inWords(from);
  const shared = [7, 4].filter((n) => n < size && from.slice(0, n) === to.slice(0, n)).length;
  const opening = inWords(from).split(" ");
  const ends = [opening.slice(0, opening.length - shared).join(" "), inWords(to)];
  return ends.map((end) => end.replaceAll(" ", "\u00a0")).join(" – ");
}
