// A force-directed layout of boxes, {x, y, width, height}. It has no chance in it: the same graph
// always looks the same.

const ROUNDS = 300;
const EDGE_LENGTH = 120;
const REPULSION = 9000;
const GAP = 14;
const GOLDEN_ANGLE = 2.39996;

/** Put a new box on a spiral around a point. */
export function seed(box, number, { x, y }) {
  const [radius, angle] = [50 * Math.sqrt(number), number * GOLDEN_ANGLE];
  Object.assign(box, { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) });
}

function part(one, other, dx, dy) {
  for (const [box, sign] of [[one, 1], [other, -1]]) {
    if (box.pinned) continue;
    box.x += sign * dx;
    box.y += sign * dy;
  }
}

function eachPair(boxes, visit) {
  for (let i = 0; i < boxes.length; i++) for (let j = 0; j < i; j++) visit(boxes[i], boxes[j]);
}

function repel(one, other, heat) {
  const [dx, dy] = [one.x - other.x, one.y - other.y];
  const distance = Math.max(Math.hypot(dx, dy), 30);
  const force = (REPULSION * heat) / distance ** 2 / distance;
  part(one, other, dx * force * 4, dy * force * 3);
}

function attract([one, other], heat) {
  const [dx, dy] = [one.x - other.x, one.y - other.y];
  const distance = Math.hypot(dx, dy) || 1;
  const length = EDGE_LENGTH + (Math.abs(dx) / distance) * ((one.width + other.width) / 3);
  const force = ((length - distance) / distance) * 0.15 * heat;
  part(one, other, dx * force, dy * force);
}

function separate(one, other) {
  const [dx, dy] = [one.x - other.x, one.y - other.y];
  const across = (one.width + other.width) / 2 + GAP - Math.abs(dx);
  const down = (one.height + other.height) / 2 + GAP - Math.abs(dy);
  if (across <= 0 || down <= 0) return;
  if (across < down) part(one, other, (dx < 0 ? -across : across) / 2, 0);
  else part(one, other, 0, (dy < 0 ? -down : down) / 2);
}

/** `links` are pairs of boxes; `aspect` is the width over the height of the space to fill. */
export function arrange(boxes, links, aspect) {
  for (let round = 0; round < ROUNDS; round++) {
    const heat = Math.max(1 - round / (ROUNDS * 0.9), 0);
    eachPair(boxes, (one, other) => repel(one, other, heat));
    for (const link of links) attract(link, heat);
    for (const box of boxes.filter(({ pinned }) => !pinned)) {
      box.x *= 1 - (0.012 * heat) / aspect;
      box.y *= 1 - 0.012 * heat * aspect;
    }
    if (round > ROUNDS / 2) eachPair(boxes, separate);
  }
}
