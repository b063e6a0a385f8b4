// Finds the nodes and edges in any value of the API, and says how each is captioned.

const LINE = 24;
const LINES = 3;

export function collect(value, found = { nodes: new Map(), edges: new Map() }) {
  if (value?._labels) found.nodes.set(value._id, value);
  else if (value?._type) found.edges.set(value._id, value);
  else if (value && typeof value === "object")
    Object.values(value).forEach((part) => collect(part, found));
  return found;
}

export const nodeName = (node) => `${node.name ?? node._labels?.[0] ?? ""}`;

export function edgeName(edge) {
  return `${edge._type === "TLINK" ? edge.type : edge._type}`.toLowerCase().replaceAll("_", " ");
}

/** A node's name in a few short lines. */
export function captionLines(node) {
  const lines = [];
  for (const word of nodeName(node).split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && longer.length <= LINE) lines[lines.length - 1] = longer;
    else lines.push(word.length > LINE ? `${word.slice(0, LINE)}…` : word);
  }
  return lines.length > LINES ? [...lines.slice(0, LINES - 1), `${lines[LINES - 1]}…`] : lines;
}
