// Lays out boxes, {x, y, width, height}, with a spring between every two of them that is as long as
// the shortest path between them. The springs are relaxed one by one with a shrinking step (stress
// minimisation by stochastic gradient descent). The same graph always looks the same.

const ROUNDS = 40;
const EDGE_LENGTH = 95;
const ROOM_PER_NEIGHBOUR = 6;
const GAP = 12;
const GOLDEN_ANGLE = 2.39996;

/** Put a new box on a spiral around a point. */
export function seed(box, number, { x, y }) {
  const [radius, angle] = [30 * Math.sqrt(number), number * GOLDEN_ANGLE];
  Object.assign(box, { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) });
}

function pathLengths(boxes, links) {
  const lengths = boxes.map(() => boxes.map(() => Infinity));
  const degree = (box) => links.filter((ends) => ends.includes(box)).length;
  for (const ends of links) {
    const [i, j] = ends.map((box) => boxes.indexOf(box));
    lengths[i][j] = lengths[j][i] =
      EDGE_LENGTH + ROOM_PER_NEIGHBOUR * Math.max(...ends.map(degree));
  }
  for (const [k, through] of lengths.entries()) {
    for (const row of lengths) {
      for (let j = 0; j < row.length; j++) row[j] = Math.min(row[j], row[k] + through[j]);
    }
  }
  return lengths;
}

function springsOf(boxes, links) {
  const lengths = pathLengths(boxes, links);
  const unconnected = 0.7 * EDGE_LENGTH * Math.sqrt(boxes.length);
  const springs = boxes.flatMap((one, i) =>
    boxes.slice(0, i).map((other, j) => {
      const length = Number.isFinite(lengths[i][j]) ? lengths[i][j] : unconnected;
      return { one, other, length, rank: Math.sin(i * 127.1 + j * 311.7) };
    }),
  );
  return springs.sort((a, b) => a.rank - b.rank); // A fixed shuffle.
}

function part(one, other, dx, dy) {
  if (!one.pinned) [one.x, one.y] = [one.x + dx, one.y + dy];
  if (!other.pinned) [other.x, other.y] = [other.x - dx, other.y - dy];
}

function relax({ one, other, length }, step, stretch) {
  const [dx, dy] = [one.x - other.x, one.y - other.y];
  const distance = Math.hypot(dx / stretch, dy * Math.sqrt(stretch)) || 1;
  const strength = Math.min(step * (EDGE_LENGTH / length) ** 2, 1);
  const share = (strength * (length - distance)) / distance / 2;
  part(one, other, dx * share, dy * share);
}

function separate({ one, other }) {
  const [dx, dy] = [one.x - other.x, one.y - other.y];
  const across = (one.width + other.width) / 2 + GAP - Math.abs(dx);
  const down = (one.height + other.height) / 2 + GAP - Math.abs(dy);
  if (across <= 0 || down <= 0) return;
  if (across < down) part(one, other, (dx < 0 ? -across : across) / 2, 0);
  else part(one, other, 0, (dy < 0 ? -down : down) / 2);
}

/**
 * `links` are pairs of boxes, and `aspect` is the width over the height of the space to fill.
 * `gently` keeps what is already laid out near its place.
 */
export function arrange(boxes, links, aspect, gently) {
  const springs = springsOf(boxes, links);
  const stretch = Math.min(Math.max(aspect, 0.9) ** 0.6, 1.7);
  const [firstStep, lastStep] = [gently ? 4 : 50, 0.02];
  for (let round = 0; round <= ROUNDS; round++) {
    const step = firstStep * (lastStep / firstStep) ** (round / ROUNDS);
    for (const spring of springs.reverse()) relax(spring, step, stretch);
  }
  for (let round = 0; round < ROUNDS; round++) springs.forEach(separate);
}
