// Calls the JSON API. A path that starts with "/" is the server's; any other, the collection's.

import { collection, queryString } from "./router.js";

/** What /info says, once `loadSettings` has run. */
export const settings = {};

export async function loadSettings() {
  Object.assign(settings, await get("/info"));
}

export function address(path, query = {}, within = collection()) {
  const base = path.startsWith("/") ? "" : `/collections/${encodeURIComponent(within)}/`;
  return `/api/v1${base}${path}?${queryString(query)}`;
}

export async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error("the server does not answer; is `kg serve` still running?");
  });
  if (response.status === 401) location.reload();
  const content = await response.json().catch(() => null);
  if (response.ok && content) return content;
  const message = content?.error ?? "the server failed; its terminal says why";
  throw Object.assign(new Error(message), { status: response.status });
}

export const get = (path, query) => request(address(path, query));
export const remove = (path, query) => request(address(path, query), { method: "DELETE" });

export function post(path, content = {}) {
  const headers = { "content-type": "application/json" };
  return request(address(path), { method: "POST", headers, body: JSON.stringify(content) });
}
