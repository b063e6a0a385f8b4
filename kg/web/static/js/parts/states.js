// What stands in for content that is loading, missing or broken.

import { button, html, setChildren } from "../dom.js";
import { refresh } from "../router.js";
import { capitalised } from "../words.js";

/** A message of the library as a sentence, with its `commands` set as code. */
export function sentence(message) {
  const parts = capitalised(/[.?]$/.test(message) ? message : `${message}.`).split("`");
  return parts.map((part, place) => (place % 2 ? html("code", null, part) : part));
}

export const loading = () => html("div.state.loading", { role: "status" }, "Loading…");

export function empty(title, ...advice) {
  return html("div.state", null, html("h2", null, title), html("p", null, advice));
}

export function failed(error, retry = refresh) {
  return html(
    "div.state.failed",
    { role: "alert" },
    html("h2", null, error.status === 404 ? "Not found" : "That did not work"),
    html("p", null, sentence(error.message)),
    error.status !== 400 && error.status !== 404 && button("Try again", retry),
  );
}

const turns = new WeakMap();

/** Fill an element with what `build` resolves to. Of overlapping calls, the last one wins. */
export async function load(element, build) {
  const turn = {};
  turns.set(element, turn);
  setChildren(element, loading());
  const content = await build().catch((error) => failed(error, () => load(element, build)));
  return turns.get(element) === turn ? setChildren(element, content) : element;
}
