// The rows of a query, as a table or as a graph.

import { post } from "../api.js";
import { button, html, setChildren } from "../dom.js";
import { grow } from "../parts/paged.js";
import { empty } from "../parts/states.js";
import { count } from "../words.js";
import { collect, nodeName } from "./elements.js";
import { MOST_NODES, explorer } from "./explorer.js";

const PAGE = 200;

function cell(value) {
  if (value === null) return html("span.muted", null, "null");
  const title = typeof value === "object" && JSON.stringify(value, null, 1);
  if (value._labels)
    return html("span.chip", { title, "data-label": value._labels[0] }, nodeName(value));
  if (value._type) return html("code", { title }, value._type);
  if (Array.isArray(value)) return value.map((item, place) => [place > 0 && " · ", cell(item)]);
  return title ? html("code", null, JSON.stringify(value)) : `${value}`;
}

async function table(rows) {
  const columns = Object.keys(rows[0]);
  const body = html("tbody");
  let offset = 0;
  const next = async () => ({
    items: rows.slice(offset, (offset += PAGE)),
    done: offset >= rows.length,
  });
  const draw = (row) =>
    html(
      "tr",
      null,
      columns.map((column) => html("td", null, cell(row[column]))),
    );
  const more = await grow(body, next, draw, { endless: true });
  const head = html(
    "thead",
    null,
    html(
      "tr",
      null,
      columns.map((column) => html("th", null, column)),
    ),
  );
  return [html("div.scrolls", { tabindex: 0 }, html("table.result", null, head, body)), more];
}

function graph(rows) {
  const { size } = collect(rows).nodes;
  if (!size)
    return empty("No nodes to draw", "Return nodes, relationships or paths to see a graph.");
  if (size <= MOST_NODES) return explorer(rows);
  return empty(
    `${count(size, "node")} are too many to draw`,
    `Add a LIMIT to stay within ${MOST_NODES}.`,
  );
}

function save(rows) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(rows, null, 2)]));
  html("a", { href, download: "rows.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function results(cypher, parameters) {
  const { rows } = await post("query", { cypher, parameters });
  if (!rows.length) {
    const fields = Object.keys(parameters).map((name) => `$${name}`);
    const advice = fields.length > 0 && ` Set ${fields.join(" and ")} to suit your documents.`;
    return empty("No rows", "The query ran, and nothing matched.", advice);
  }
  const shown = html("div");
  const switches = [
    ["Table", table],
    ["Graph", graph],
  ].map(([label, draw]) =>
    button(label, async (event) => {
      for (const each of switches) each.ariaPressed = `${each === event.target}`;
      setChildren(shown, await draw(rows));
    }),
  );
  const { nodes, edges } = collect(rows);
  switches[edges.size && nodes.size && nodes.size <= MOST_NODES ? 1 : 0].click();
  const tools = [button("Save as JSON", () => save(rows)), html("div.toggles", null, switches)];
  return [
    html(
      "div.toolbar",
      null,
      html("b", null, count(rows.length, "row")),
      html("div.actions", null, tools),
    ),
    shown,
  ];
}
