// The filters of `kg timeline`, kept in the address under the API's names.

import { field, html } from "../dom.js";
import { entitySearch } from "../parts/search.js";
import { amended, go, parameters } from "../router.js";

const NAMES = `from to word about place document tag review basis all factuality min_sources
  reported_by top with`.split(/\s+/);
const FACTUALITIES = ["happened", "planned", "possible", "denied"];

export const filtersOf = (query) =>
  Object.fromEntries(NAMES.map((name) => [name, query.getAll(name)]));
export const unfiltered = () => amended(Object.fromEntries(NAMES.map((name) => [name, null])));
export const isFiltered = (query) => NAMES.some((name) => query.has(name));

export function filterForm(query) {
  const input = (label, name, attributes) => {
    function apply({ target }) {
      const value = target.value.trim();
      if (target.isConnected && value !== (parameters().get(name) ?? ""))
        go(amended({ [name]: value }));
    }
    const known = {
      id: `filter-${name}`,
      value: query.get(name),
      autocomplete: "off",
      onkeydown: (event) => event.key === "Enter" && apply(event),
      // An input also loses the focus when the results replace it, half typed.
      onblur: (event) => queueMicrotask(() => apply(event)),
    };
    return field(label, html("input", { ...known, ...attributes }));
  };
  const date = { placeholder: "YYYY-MM-DD", class: "date" };
  const amount = { type: "number", min: 1, class: "amount" };

  const toggles = (label, ...choices) => {
    const toggle = ([name, value, text = value]) => {
      const chosen = query.getAll(name);
      const pressed = chosen.includes(value);
      const kept = name === "factuality" ? chosen.filter((each) => each !== value) : [];
      const onclick = () => go(amended({ [name]: pressed ? kept : [...kept, value] }));
      return html("button", { id: `filter-${value}`, "aria-pressed": `${pressed}`, onclick }, text);
    };
    const buttons = html("div.toggles", null, choices.map(toggle));
    return html(
      "div.field",
      { role: "group", "aria-label": label },
      html("span", null, label),
      buttons,
    );
  };

  const others = query.getAll("with");
  const involve = (name) => go(amended({ with: [...new Set([...others, name])] }));
  const fields = html(
    "div.fields",
    null,
    input("From", "from", date),
    input("To", "to", date),
    input("Word in a quote", "word", { class: "word" }),
    input("About", "about", { class: "word", title: "A subject, by words and meaning" }),
    input("Place", "place", { class: "word" }),
    input("Tag", "tag", { class: "word" }),
    field("Together with", entitySearch("filter-with", "Another name", involve)),
    toggles("Only", ...FACTUALITIES.map((name) => ["factuality", name])),
    toggles("Review", ["review", "unreviewed"], ["review", "accepted"]),
    toggles("Show", ["basis", "stated", "stated dates only"], ["all", "true", "every event"]),
    input("Min. sources", "min_sources", { ...amount, placeholder: "1" }),
    input("Top", "top", {
      ...amount,
      placeholder: "all",
      title: "Keep this many of those that matter most",
    }),
    input("Reported by", "reported_by", { ...date, title: "Keep what was published by then" }),
  );
  const open = isFiltered(query) || matchMedia("(min-width: 721px)").matches;
  return html("details.filters", { open }, html("summary", null, "Filters"), fields);
}
