// Lists that grow a page at a time.

import { get } from "../api.js";
import { button, html } from "../dom.js";
import { toast } from "./toast.js";

/** Return a function that fetches the next page of a list each time. */
export function pages(path, query, limit) {
  let offset = 0;
  return async () => {
    const page = await get(path, { ...query, limit, offset });
    offset = page.next_offset;
    return { ...page, done: offset === null };
  };
}

/**
 * Append the first page, or `atLeast` items, to `list`. `next` resolves to {items, done}. Returns the button that adds
 * more, which presses itself on coming near the screen if the list is `endless`; null for no items.
 */
export async function grow(list, next, draw, { endless = false, atLeast = 0 } = {}) {
  const more = button("Show more", () => extend().catch(toast), { class: "more" });
  const watcher = new IntersectionObserver(
    (entries) => entries.at(-1).isIntersecting && more.click(),
    { rootMargin: "1500px" },
  );

  let drawn = 0;

  async function extend() {
    more.disabled = true;
    const { items, done } = await next().finally(() => (more.disabled = false));
    list.append(...items.flatMap(draw));
    drawn += items.length;
    more.hidden = done;
    watcher.disconnect();
    if (endless && !done) watcher.observe(more);
  }

  do await extend();
  while (drawn < atLeast && !more.hidden);
  return drawn ? more : null;
}

/** A table of a list of the API, or null if that is empty. */
export async function pagedTable(headings, next, cells) {
  const body = html("tbody");
  const row = (item) =>
    html(
      "tr",
      null,
      cells(item).map((cell) => html("td", null, cell)),
    );
  const more = await grow(body, next, row);
  const head = html(
    "thead",
    null,
    html(
      "tr",
      null,
      headings.map((text) => html("th", null, text)),
    ),
  );
  return more && html("div", null, html("table", null, head, body), more);
}
