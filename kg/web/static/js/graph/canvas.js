// Draws nodes and edges in an SVG that can be panned and zoomed, and whose nodes can be dragged.

import { svg } from "../dom.js";
import { captionLines, edgeName, nodeName } from "./elements.js";
import { arrange, seed } from "./layout.js";

const LETTER = 6.6;
const LINE = 15;
const LEGIBLE_SCALE = 0.55;
const DRAG_PIXELS = 4;
const NAMED_EDGES = ["TLINK", "COREFERS_WITH"];

/** Where the line from a box's centre towards another box leaves it. */
function rim(box, other) {
  const [dx, dy] = [other.x - box.x, other.y - box.y];
  const share = Math.min(
    (box.width / 2 + 2) / Math.abs(dx),
    (box.height / 2 + 2) / Math.abs(dy),
    1,
  );
  return [box.x + dx * share, box.y + dy * share];
}

export class Canvas {
  boxes = new Map();
  links = new Map();
  view = { x: 0, y: 0, scale: 1 };

  constructor(onchoose) {
    this.onchoose = onchoose;
    const tip = {
      id: "arrow",
      refX: 7,
      refY: 3.5,
      markerWidth: 7,
      markerHeight: 7,
      orient: "auto",
    };
    const arrow = svg(
      "marker",
      { ...tip, markerUnits: "userSpaceOnUse" },
      svg("path", { d: "M0 0L7 3.5L0 7z" }),
    );
    this.scene = svg("g", null, (this.edgeLayer = svg("g")), (this.nodeLayer = svg("g")));
    this.element = svg(
      "svg",
      { class: "canvas", role: "group", "aria-label": "Graph" },
      arrow,
      this.scene,
    );
    this.draggable(this.element, (dx, dy) =>
      this.look({ x: this.view.x + dx, y: this.view.y + dy }),
    );
    this.element.addEventListener("wheel", (event) => this.onwheel(event), { passive: false });
    new ResizeObserver(() => this.element.clientWidth && this.resized()).observe(this.element);
  }

  /** Add what is new, around the node `near`. */
  add({ nodes, edges }, near) {
    const origin = this.boxes.get(near) ?? { x: 0, y: 0 };
    const fresh = [...nodes.values()].filter((node) => !this.boxes.has(node._id));
    fresh.forEach((node, number) => seed(this.addNode(node), number + 1, origin));
    for (const edge of edges.values()) {
      const ends = [edge._start, edge._end].map((id) => this.boxes.get(id));
      if (ends.every(Boolean) && !this.links.has(edge._id)) this.addEdge(edge, ends);
    }
    if (this.arranged) fresh.length ? this.arrange() : this.place();
  }

  addNode(node) {
    const lines = captionLines(node);
    const [width, height] = [
      Math.max(...lines.map((l) => l.length)) * LETTER + 22,
      lines.length * LINE + 12,
    ];
    const box = { node, width, height };
    const onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.onchoose(node);
    };
    const kind = `${node._labels[0]}`;
    box.element = svg(
      "g",
      { class: "node", "data-label": kind, tabindex: 0, role: "button", onkeydown },
      svg("title", null, `${kind}: ${nodeName(node)}`),
      svg("rect", {
        x: -width / 2,
        y: -height / 2,
        width,
        height,
        rx: kind.startsWith("Event") ? 4 : 13,
      }),
      lines.map((line, place) =>
        svg("text", { y: (place - (lines.length - 1) / 2) * LINE + 4 }, line),
      ),
    );
    const move = (dx, dy) => {
      Object.assign(box, {
        x: box.x + dx / this.view.scale,
        y: box.y + dy / this.view.scale,
        pinned: true,
      });
      this.place();
    };
    this.draggable(box.element, move, () => this.onchoose(node));
    this.nodeLayer.append(box.element);
    this.boxes.set(node._id, box);
    return box;
  }

  addEdge(edge, ends) {
    const line = svg("path", { "marker-end": "url(#arrow)" });
    const label = svg(
      "text",
      { class: !NAMED_EDGES.includes(edge._type) && "unasked" },
      edgeName(edge),
    );
    const element = svg("g", { class: "edge", "data-type": edge._type }, line, label);
    this.edgeLayer.append(element);
    this.links.set(edge._id, { ends, line, label, element });
  }

  select(id) {
    const chosen = this.boxes.get(id);
    for (const box of this.boxes.values()) box.element.classList.toggle("chosen", box === chosen);
    for (const link of this.links.values())
      link.element.classList.toggle("chosen", link.ends.includes(chosen));
  }

  resized() {
    if (this.arranged) this.fit(LEGIBLE_SCALE);
    else this.arrange();
  }

  arrange() {
    const aspect = this.element.clientWidth / this.element.clientHeight || 1;
    arrange(
      [...this.boxes.values()],
      [...this.links.values()].map((link) => link.ends),
      aspect,
      this.arranged,
    );
    this.arranged = true;
    this.place();
    this.fit(LEGIBLE_SCALE);
  }

  place() {
    for (const { element, x, y } of this.boxes.values())
      element.setAttribute("transform", `translate(${x} ${y})`);
    for (const { ends, line, label } of this.links.values()) {
      const [from, to] = [rim(ends[0], ends[1]), rim(ends[1], ends[0])];
      line.setAttribute("d", `M${from}L${to}`);
      label.setAttribute(
        "transform",
        `translate(${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2 + 3})`,
      );
    }
  }

  fit(smallest = 0.1) {
    const { x, y, width, height } = this.nodeLayer.getBBox();
    const room = [
      this.element.clientWidth / (width + 60),
      this.element.clientHeight / (height + 60),
    ];
    const scale = Math.max(Math.min(...room, 1.15), smallest);
    this.look({ scale, x: -(x + width / 2) * scale, y: -(y + height / 2) * scale });
  }

  zoom(factor) {
    const { x, y, scale } = this.view;
    if (scale * factor > 0.1 && scale * factor < 4)
      this.look({ x: x * factor, y: y * factor, scale: scale * factor });
  }

  onwheel(event) {
    event.preventDefault();
    this.zoom(Math.exp(-event.deltaY / 500));
  }

  look(change) {
    const { x, y, scale } = Object.assign(this.view, change);
    const [left, top] = [x + this.element.clientWidth / 2, y + this.element.clientHeight / 2];
    this.scene.setAttribute("transform", `translate(${left} ${top}) scale(${scale})`);
  }

  /** A press that hardly moves is a click. */
  draggable(element, move, click) {
    element.addEventListener("pointerdown", (press) => {
      if (press.button) return;
      press.stopPropagation();
      element.setPointerCapture(press.pointerId);
      let last = press;
      element.onpointermove = (event) => {
        const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
        if (last === press && Math.hypot(dx, dy) < DRAG_PIXELS) return;
        last = event;
        move(dx, dy);
      };
      element.onpointerup = element.onpointercancel = (event) => {
        element.onpointermove = element.onpointerup = element.onpointercancel = null;
        if (last === press && event.type === "pointerup") click?.();
      };
    });
  }
}
