// The address is the whole state of a view: a path, the collection `c`, and the view's parameters.

export const parameters = () => new URLSearchParams(location.search);
export const collection = () => parameters().get("c");

/** Lists repeat their key; empty values take it out. */
export function queryString(values, base) {
  const query = new URLSearchParams(base);
  for (const [key, value] of Object.entries(values)) {
    query.delete(key);
    for (const item of [value].flat()) if (item != null && item !== "") query.append(key, item);
  }
  return query.toString();
}

export const link = (path, values) => `${path}?${queryString({ c: collection(), ...values })}`;
export const amended = (values) => `${location.pathname}?${queryString(values, location.search)}`;

export function go(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new Event("navigated"));
}

/** Draw everything again, because the collection has changed. */
export const refresh = () => dispatchEvent(new Event("stale"));

export function followLinksInPage() {
  document.addEventListener("click", (event) => {
    const anchor = event.target.closest("a[href^='/']:not([download], [target])");
    if (!anchor || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey)
      return;
    event.preventDefault();
    go(anchor.href);
  });
}
