import { DX, DY } from '#shared/maps/grid';

/** The side of a tile in cells, and the threads in its workgroup. With its rim it fills 14 of the 16 kB promised. */
export const TILE = 32;
export const CELLS_TO_A_FINISHER = 4 * 64;

export const BINDINGS = {
  shape: 0,
  legal: 1,
  terrain: 2,
  prices: 3,
  totals: 4,
  queue: 5,
  launch: 6,
  costs: 7,
  next: 8,
};

/** Offsets into the queue, in words. `lists` is a flag for each tile, and then a list for each colour. */
export const QUEUE = { waiting: 0, colour: 4, highest: 5, lists: 6 };

/**
 * Tiled relaxation with lists of active tiles, after the fast iterative method (Jeong and Whitaker, 2008).
 *
 * A cost is a 64-bit count of `GridMoves.quantum`, low word first, so sums are exact on a way of any length.
 * Two words cannot be written atomically, so nothing may be read while it is written: tiles have four
 * colours, no two of a colour touch, and one dispatch relaxes one colour.
 */
export const SHADER = /* wgsl */ `
alias Cost = vec2u;
const UNREACHED = Cost(0xffffffffu);
const TILE = ${TILE};
const SPAN = TILE + 2;
const STEPS = array(${DX.map((dx, direction) => `vec2i(${dx}, ${DY[direction]})`).join(', ')});

struct Shape { size: vec2i, tiles: vec2i, listLength: u32, axes: i32, quantum: f32 }
struct Queue { waiting: array<atomic<u32>, 4>, colour: u32, highest: atomic<u32>, lists: array<atomic<u32>> }

@group(0) @binding(${BINDINGS.shape}) var<uniform> shape: Shape;
// A byte and two bytes to a cell.
@group(0) @binding(${BINDINGS.legal}) var<storage> legal: array<u32>;
@group(0) @binding(${BINDINGS.terrain}) var<storage> terrain: array<u32>;
@group(0) @binding(${BINDINGS.prices}) var<storage> prices: array<Cost>;
// Inverted, so that a new buffer of zeros means unreached.
@group(0) @binding(${BINDINGS.totals}) var<storage, read_write> totals: array<Cost>;
@group(0) @binding(${BINDINGS.queue}) var<storage, read_write> queue: Queue;
@group(0) @binding(${BINDINGS.launch}) var<storage, read_write> launch: vec3u;
// The bits of floats, because WGSL has no infinity.
@group(0) @binding(${BINDINGS.costs}) var<storage, read_write> costs: array<u32>;
@group(0) @binding(${BINDINGS.next}) var<storage, read_write> next: array<u32>;

// A tile and its rim. Ground is the legal moves, with the terrain above them.
var<workgroup> near: array<Cost, SPAN * SPAN>;
var<workgroup> ground: array<u32, SPAN * SPAN>;
var<workgroup> improved: atomic<u32>;
var<workgroup> again: u32;
// A bit for each of the three by three tiles around.
var<workgroup> woken: atomic<u32>;

fn plus(a: Cost, b: Cost) -> Cost {
  let low = a.x + b.x;
  return Cost(low, a.y + b.y + u32(low < a.x));
}

fn less(a: Cost, b: Cost) -> bool { return a.y < b.y || (a.y == b.y && a.x < b.x); }
fn reached(cost: Cost) -> bool { return cost.y != UNREACHED.y; }
fn within(at: vec2i, size: vec2i) -> bool { return all(at >= vec2i()) && all(at < size); }
fn legalAt(cell: i32) -> u32 { return extractBits(legal[cell >> 2], u32(cell & 3) * 8, 8); }
fn terrainAt(cell: i32) -> u32 { return extractBits(terrain[cell >> 1], u32(cell & 1) * 16, 16); }
fn priceOf(entered: u32, direction: u32) -> Cost { return prices[2 * entered + (direction >> 2)]; }
fn slotOf(at: vec2i) -> i32 { return (at.y + 1) * SPAN + at.x + 1; }
fn listOf(colour: u32) -> u32 { return u32(shape.tiles.x * shape.tiles.y) + colour * shape.listLength; }

// Takes the list of the next colour that has any tile waiting.
@compute @workgroup_size(1)
fn choose() {
  var count = 0u;
  for (var tried = 0; tried < 4 && count == 0; tried++) {
    queue.colour = (queue.colour + 1) & 3;
    count = atomicExchange(&queue.waiting[queue.colour], 0);
  }
  launch = vec3u(count, 1, 1);
}

fn wake(tile: vec2i) {
  let id = u32(tile.y * shape.tiles.x + tile.x);
  if (atomicExchange(&queue.lists[id], 1) == 1) { return; }
  let colour = u32((tile.x & 1) + 2 * (tile.y & 1));
  atomicStore(&queue.lists[listOf(colour) + atomicAdd(&queue.waiting[colour], 1)], id);
}

// Carries costs the whole length of one line of the tile, against a direction. A diagonal wraps round, so
// each thread has TILE cells, and reads only those and the rim.
fn sweep(line: i32, direction: u32) -> bool {
  let step = STEPS[direction];
  let offset = step.y * SPAN + step.x;
  let edge = select(vec2i(), vec2i(TILE - 1), step > vec2i());
  let column = (line + edge.y * step.x * step.y) & (TILE - 1);
  var at = select(vec2i(column, edge.y), vec2i(edge.x, line), step.y == 0);
  var changed = false;
  for (var i = 0; i < TILE; i++) {
    let slot = slotOf(at);
    at = (at - step) & vec2i(TILE - 1);
    if ((ground[slot] & (1u << direction)) == 0) { continue; }
    let beyond = near[slot + offset];
    if (!reached(beyond)) { continue; }
    let through = plus(beyond, priceOf(ground[slot + offset] >> 8, direction));
    if (less(through, near[slot])) {
      near[slot] = through;
      changed = true;
    }
  }
  return changed;
}

@compute @workgroup_size(TILE)
fn relax(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let line = i32(index);
  let id = i32(atomicLoad(&queue.lists[listOf(queue.colour) + group.x]));
  let tile = vec2i(id % shape.tiles.x, id / shape.tiles.x);
  for (var slot = line; slot < SPAN * SPAN; slot += TILE) {
    let at = tile * TILE + vec2i(slot % SPAN, slot / SPAN) - 1;
    near[slot] = UNREACHED;
    if (!within(at, shape.size)) { continue; }
    let cell = at.y * shape.size.x + at.x;
    near[slot] = ~totals[cell];
    ground[slot] = legalAt(cell) | (terrainAt(cell) << 8);
  }

  loop {
    for (var axis = 0; axis < shape.axes; axis++) {
      workgroupBarrier();
      // A direction and its opposite are two apart, and share their lines.
      let direction = u32((axis & 1) + 4 * (axis >> 1));
      let there = sweep(line, direction);
      let back = sweep(line, direction + 2);
      if (there || back) { atomicStore(&improved, 1); }
    }
    workgroupBarrier();
    if (line == 0) { again = atomicExchange(&improved, 0); }
    if (workgroupUniformLoad(&again) == 0) { break; }
  }

  for (var y = 0; y < TILE; y++) {
    let inner = vec2i(line, y);
    let at = tile * TILE + inner;
    if (!within(at, shape.size)) { continue; }
    let cell = at.y * shape.size.x + at.x;
    let cost = near[slotOf(inner)];
    if (!less(cost, ~totals[cell])) { continue; }
    totals[cell] = ~cost;
    // Moves are legal both ways or neither. A tile is woken only if one of its cells has something to gain.
    for (var direction = 0u; direction < 8; direction++) {
      let other = inner + STEPS[direction];
      let here = ground[slotOf(inner)];
      if (within(other, vec2i(TILE)) || (here & (1u << direction)) == 0) { continue; }
      if (!less(plus(cost, priceOf(here >> 8, direction)), near[slotOf(other)])) { continue; }
      let side = (other + TILE) / TILE;
      atomicOr(&woken, 1u << u32(3 * side.y + side.x));
    }
  }
  workgroupBarrier();
  if (line == 4) { atomicStore(&queue.lists[id], 0); }
  if (line < 9 && (atomicLoad(&woken) & (1u << index)) != 0) { wake(tile + vec2i(line % 3, line / 3) - 1); }
}

// The direction of a move that accounts for a cell's whole cost, or the byte of −1.
fn firstMove(cell: i32, cost: Cost) -> u32 {
  let moves = legalAt(cell);
  for (var direction = 0u; direction < 8; direction++) {
    if ((moves & (1u << direction)) == 0) { continue; }
    let other = cell + STEPS[direction].y * shape.size.x + STEPS[direction].x;
    if (all(plus(~totals[other], priceOf(terrainAt(other), direction)) == cost)) { return direction; }
  }
  return 0xff;
}

// Each thread writes four cells, whose moves make one word.
@compute @workgroup_size(${CELLS_TO_A_FINISHER / 4})
fn finish(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let cells = shape.size.x * shape.size.y;
  var highest = 0u;
  for (var word = i32(thread.x); 4 * word < cells; word += i32(groups.x) * ${CELLS_TO_A_FINISHER / 4}) {
    var moves = 0xffffffffu;
    for (var cell = 4 * word; cell < min(cells, 4 * word + 4); cell++) {
      let cost = ~totals[cell];
      costs[cell] = 0x7f800000;
      if (!reached(cost)) { continue; }
      let bits = bitcast<u32>((f32(cost.y) * 4294967296.0 + f32(cost.x)) * shape.quantum);
      costs[cell] = bits;
      highest = max(highest, bits);
      moves = insertBits(moves, firstMove(cell, cost), u32(cell & 3) * 8, 8);
    }
    next[word] = moves;
  }
  if (highest > atomicLoad(&queue.highest)) { atomicMax(&queue.highest, highest); }
}
`;
