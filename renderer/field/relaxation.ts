import type { Field } from '#shared/field/field';
import { cellAt, cellPoint, type Grid } from '#shared/maps/grid';
import type { GridMoves } from '#shared/search/spaces/grid-moves';
import { BINDINGS, CELLS_TO_A_FINISHER, QUEUE, SHADER, TILE } from './shader';

/** Between two looks at the queue. Few at first, for an easy map; never so many that the driver loses patience. */
const ROUNDS = { first: 16, most: 256 };

type Binding = keyof typeof BINDINGS;
type Kernel = (pass: GPUComputePassEncoder) => GPUComputePassEncoder;

/** Tiles across and down, and the most that can have one colour. */
export function tiling({ width, height }: Grid): { across: number; down: number; listLength: number } {
  const [across, down] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
  return { across, down, listLength: Math.ceil(across / 2) * Math.ceil(down / 2) };
}

/** Runs the shader until no tile is waiting. Its buffers go when the device is destroyed. */
export async function relax(
  device: GPUDevice,
  moves: GridMoves,
  goals: number[],
  signal: AbortSignal,
): Promise<Pick<Field, 'costs' | 'next' | 'highest'>> {
  const size = moves.legal.length;
  const buffers = await checked(device, () => upload(device, moves, goals));
  const module = device.createShaderModule({ code: SHADER });
  const kernel = async (entryPoint: string, uses: Binding[]): Promise<Kernel> => {
    const pipeline = await device.createComputePipelineAsync({
      layout: 'auto',
      compute: { module, entryPoint },
    });
    const group = device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: uses.map((name) => ({ binding: BINDINGS[name], resource: { buffer: buffers[name] } })),
    });
    return (pass) => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      return pass;
    };
  };
  const common: Binding[] = ['shape', 'legal', 'terrain', 'prices', 'totals', 'queue'];
  const [choose, relaxTiles, finish] = await Promise.all([
    kernel('choose', ['queue', 'launch']),
    kernel('relax', common),
    kernel('finish', [...common, 'costs', 'next']),
  ]);
  const submit = (record: (pass: GPUComputePassEncoder) => void): Promise<void> => {
    signal.throwIfAborted();
    return checked(device, () => {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      record(pass);
      pass.end();
      device.queue.submit([encoder.finish()]);
    });
  };

  for (let rounds = ROUNDS.first; ; rounds = Math.min(ROUNDS.most, 2 * rounds)) {
    await submit((pass) => {
      for (let round = 0; round < rounds; round++) {
        choose(pass).dispatchWorkgroups(1);
        relaxTiles(pass).dispatchWorkgroupsIndirect(buffers.launch, 0);
      }
    });
    const waiting = new Uint32Array(await read(device, buffers.queue, 4 * QUEUE.colour));
    if (waiting.every((count) => count === 0)) break;
  }

  const groups = Math.min(
    device.limits.maxComputeWorkgroupsPerDimension,
    Math.ceil(size / CELLS_TO_A_FINISHER),
  );
  await submit((pass) => finish(pass).dispatchWorkgroups(groups));
  const [costs, next, queue] = await Promise.all([
    read(device, buffers.costs),
    read(device, buffers.next),
    read(device, buffers.queue, 4 * QUEUE.lists),
  ]);
  return {
    costs: new Float32Array(costs),
    next: new Int8Array(next, 0, size),
    highest: new Float32Array(queue)[QUEUE.highest],
  };
}

/** A command that fails throws nothing. It would leave a field of zeros, or a queue that never empties. */
async function checked<T>(device: GPUDevice, commands: () => T): Promise<T> {
  const filters = ['validation', 'out-of-memory', 'internal'] as const;
  for (const filter of filters) device.pushErrorScope(filter);
  const result = commands();
  const error = (await Promise.all(filters.map(() => device.popErrorScope()))).find(Boolean);
  if (error) throw new Error(error.message);
  return result;
}

function upload(device: GPUDevice, moves: GridMoves, goals: number[]): Record<Binding, GPUBuffer> {
  const { grid, quantum } = moves;
  const size = grid.cells.length;
  const { STORAGE, UNIFORM, INDIRECT, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const empty = (bytes: number, usage: number, mappedAtCreation = false): GPUBuffer =>
    device.createBuffer({ size: 4 * Math.ceil(bytes / 4), usage, mappedAtCreation });
  const holding = ({ buffer, byteOffset, byteLength }: ArrayBufferView, usage = STORAGE): GPUBuffer => {
    const filled = empty(byteLength, usage, true);
    new Uint8Array(filled.getMappedRange()).set(new Uint8Array(buffer, byteOffset, byteLength));
    filled.unmap();
    return filled;
  };

  const { across, down, listLength } = tiling(grid);
  const shape = Int32Array.of(
    grid.width,
    grid.height,
    across,
    down,
    listLength,
    grid.moves === '4' ? 2 : 4,
    0,
    0,
  );
  new Float32Array(shape.buffer)[6] = quantum;
  // Only terrain that no move enters can be too dear to count.
  const prices = BigUint64Array.from(moves.costs, (cost) => BigInt(Math.min(2 ** 62, cost / quantum)));
  const totals = empty(8 * size, STORAGE | COPY_DST);
  const free = Uint32Array.of(~0, ~0);
  for (const goal of goals) device.queue.writeBuffer(totals, 8 * goal, free);
  return {
    shape: holding(shape, UNIFORM),
    legal: holding(moves.legal),
    terrain: holding(grid.cells),
    prices: holding(prices),
    totals,
    queue: holding(firstQueue(grid, goals), STORAGE | COPY_SRC),
    launch: empty(16, STORAGE | INDIRECT),
    costs: empty(4 * size, STORAGE | COPY_SRC),
    next: empty(size, STORAGE | COPY_SRC),
  };
}

/** A goal's cost never changes, so it wakes nothing: every tile with a cell beside it must start awake. */
function firstQueue(grid: Grid, goals: number[]): Uint32Array {
  const { across, down, listLength } = tiling(grid);
  const queue = new Uint32Array(QUEUE.lists + across * down + 4 * listLength);
  const lists = queue.subarray(QUEUE.lists);
  for (const goal of goals) {
    const [goalX, goalY] = cellPoint(grid, goal);
    for (let around = 0; around < 9; around++) {
      const [x, y] = [goalX + (around % 3) - 1, goalY + Math.floor(around / 3) - 1];
      const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
      const tile = row * across + column;
      if (cellAt(grid, x, y) < 0 || lists[tile]) continue;
      const colour = (column & 1) + 2 * (row & 1);
      lists[tile] = 1;
      lists[across * down + colour * listLength + queue[QUEUE.waiting + colour]++] = tile;
    }
  }
  return queue;
}

async function read(device: GPUDevice, source: GPUBuffer, size = source.size): Promise<ArrayBuffer> {
  const copy = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(source, 0, copy, 0, size);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);
  const bytes = copy.getMappedRange().slice(0);
  copy.destroy();
  return bytes;
}
