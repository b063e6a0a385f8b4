// The filters of `kg timeline`, kept in the address under the API's names.

import { field, html } from "../dom.js";
import { entitySearch } from "../parts/search.js";
import { amended, go } from "../router.js";

const NAMES = ["from", "to", "word", "factuality", "min_sources", "reported_by", "top", "with"];
const FACTUALITIES = ["happened", "planned", "possible", "denied"];

export const filtersOf = (query) =>
  Object.fromEntries(NAMES.map((name) => [name, query.getAll(name)]));
export const unfiltered = () => amended(Object.fromEntries(NAMES.map((name) => [name, null])));
export const isFiltered = (query) => NAMES.some((name) => query.has(name));

export function filterForm(query) {
  const input = (label, name, attributes) => {
    const onchange = (event) => go(amended({ [name]: event.target.value.trim() }));
    const known = { id: `filter-${name}`, value: query.get(name), autocomplete: "off", onchange };
    return field(label, html("input", { ...known, ...attributes }));
  };
  const date = { placeholder: "YYYY-MM-DD", class: "date" };
  const amount = { type: "number", min: 1, class: "amount" };

  const chosen = query.getAll("factuality");
  const toggle = (name) => {
    const next = chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
    const state = { id: `filter-${name}`, "aria-pressed": `${chosen.includes(name)}` };
    return html("button", { ...state, onclick: () => go(amended({ factuality: next })) }, name);
  };

  const others = query.getAll("with");
  const involve = (name) => go(amended({ with: [...new Set([...others, name])] }));
  const fields = html(
    "div.fields",
    null,
    input("From", "from", date),
    input("To", "to", date),
    input("Word in a quote", "word", { class: "word" }),
    html(
      "div.field",
      { role: "group", "aria-label": "Only" },
      html("span", null, "Only"),
      html("div.toggles", null, FACTUALITIES.map(toggle)),
    ),
    input("Min. sources", "min_sources", { ...amount, placeholder: "1" }),
    input("Top", "top", {
      ...amount,
      placeholder: "all",
      title: "Keep this many of the most reported",
    }),
    input("Reported by", "reported_by", { ...date, title: "Keep what was published by then" }),
    field("Together with", entitySearch("filter-with", "Another name", involve)),
  );
  const open = isFiltered(query) || matchMedia("(min-width: 721px)").matches;
  return html("details.filters", { open }, html("summary", null, "Filters"), fields);
}
