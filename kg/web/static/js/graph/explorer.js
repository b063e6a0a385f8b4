// A canvas with its legend and controls, and a card for the chosen node.

import { get } from "../api.js";
import { button, html, setChildren } from "../dom.js";
import { toast } from "../parts/toast.js";
import { amended, link } from "../router.js";
import { count, number } from "../words.js";
import { Canvas } from "./canvas.js";
import { collect, nodeName } from "./elements.js";

export const MOST_NODES = 200;
const FACTS = ["type", "date", "factuality", "sources", "statement", "published", "value"];

function onward(node) {
  const [label] = node._labels;
  if (label === "Entity")
    return html("a", { href: link("/timeline", { entity: node.name }) }, "Timeline");
  if (label === "Document")
    return html("a", { href: link("/document", { id: node.id }) }, "Read it");
  const event = label.startsWith("Event") && node.kg_id.split("/").at(-1);
  return event && html("a", { href: amended({ event }) }, "Quotes and reasons");
}

/** Draw the nodes and edges in `value`. `around` is the neighbourhood that they come from, if any. */
export function explorer(value, around) {
  const canvas = new Canvas(choose);
  const card = html("div.card", { role: "status" });
  const legend = html("div.legend");
  const expanded = new Map(); // By node, the last page of its neighbours.
  const busy = new Set();
  let chosen;

  function add(found, near) {
    canvas.add(found, near);
    const labels = new Set([...canvas.boxes.values()].map(({ node }) => node._labels[0]));
    setChildren(
      legend,
      [...labels].sort().map((label) => html("span", { "data-label": label }, label)),
    );
  }

  async function expand(node) {
    if (busy.has(node._id)) return;
    if (canvas.boxes.size >= MOST_NODES) {
      return toast(`the graph is full at ${MOST_NODES} nodes; search for a name to start afresh`);
    }
    busy.add(node._id);
    const query = { node: node._id, offset: expanded.get(node._id)?.next_offset };
    const page = await get("neighbourhood", query).finally(() => busy.delete(node._id));
    expanded.set(node._id, page);
    add(collect(page.paths), node._id);
    describe(chosen);
  }

  function describe(node) {
    chosen = node;
    canvas.select(node._id);
    const page = expanded.get(node._id);
    const facts = FACTS.filter((key) => node[key] != null).map((key) => [
      html("dt", null, key),
      html("dd", null, `${node[key]}`),
    ]);
    const capped = page?.next_offset != null && [
      html("span.muted", null, `${number(page.next_offset)} of ${count(page.total, "neighbour")}`),
      button("Show more", () => expand(node).catch(toast), { class: "quiet" }),
    ];
    setChildren(
      card,
      html("p.kicker", null, node._labels.join(", ")),
      html("h2", null, nodeName(node)),
      html("dl", null, facts),
      html("p.actions", null, capped, node.kg_id && onward(node)),
    );
  }

  function choose(node) {
    describe(node);
    if (node.kg_id && !expanded.has(node._id)) expand(node).catch(toast);
  }

  add(collect([around?.centre, value]));
  if (around) {
    expanded.set(around.centre._id, around);
    describe(around.centre);
  }
  const controls = html(
    "div.toggles",
    null,
    button("+", () => canvas.zoom(1.3), { "aria-label": "Zoom in" }),
    button("−", () => canvas.zoom(1 / 1.3), { "aria-label": "Zoom out" }),
    button("Fit", () => canvas.fit()),
  );
  const hint = html("span.muted", null, "Click a node to expand it.");
  return html(
    "div.explorer",
    null,
    html("div.toolbar", null, legend, hint, controls),
    canvas.element,
    card,
  );
}
