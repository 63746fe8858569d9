// Runs the compute shader in Chromium, whose WebGPU works with no GPU. That tests its answers, not its speed.
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, expect, test, type Browser, type Page } from '@playwright/test';
import { build } from 'vite';
import { findChromium } from '../build/system-packages.mjs';
import { neighbourOf } from '../shared/field/field';
import { flowField } from '../shared/field/flow-field';
import { routeFrom } from '../shared/field/route';
import { translator } from '../shared/locales/translate';
import { noiseTerrain, randomWalls } from '../shared/maps/generators/ground';
import { addLoops, backtrackerMaze } from '../shared/maps/generators/mazes';
import { seeded } from '../shared/maps/generators/random';
import { DIAGONALS, emptyGrid, isPassable, MOVES, WALL, type Grid } from '../shared/maps/grid';
import { Engine, finish } from '../shared/search/solve';
import { costsTo, forAPoint, wrongPlaces } from '../shared/testing/field-reference';
import { leastCost, walk } from '../shared/testing/reference';

const TOLERANCE = 3e-7;
const ANYWHERE = { allowSoftware: true, leastCells: 0 };

const executablePath = findChromium();
test.skip(
  !executablePath,
  'Chromium is not installed. Install it, or set PATHLAB_CHROMIUM to its executable.',
);

let server: Server;
let browser: Browser;
let page: Page;
let complaints: string[];

test.beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry: 'renderer/field/gpu-field.ts', formats: ['iife'], name: 'shader' } },
  });
  // That module cannot be imported outside Electron.
  const [, policy] = readFileSync('electron/main/app-protocol.ts', 'utf8').match(/"(default-src .+)"/)!;
  server = createServer(({ url }, response) => {
    const script = url === '/shader.js';
    response.writeHead(200, {
      'content-type': script ? 'text/javascript' : 'text/html',
      'content-security-policy': policy,
    });
    response.end(script ? output[0].code : '<!doctype html><script src="/shader.js"></script>');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-webgpu'] });
  page = await browser.newPage();
  page.on('console', (message) => complaints.push(message.text()));
});

test.beforeEach(async () => {
  complaints = [];
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});

test.afterAll(async () => {
  await browser?.close();
  server?.close();
});

async function onGpu(grid: Grid, goals: number[], options: object = ANYWHERE) {
  return page.evaluate(
    ([grid, goals, options]) =>
      shader.gpuField(grid, goals, window.signal ?? new AbortController().signal, options),
    [grid, goals, options],
  );
}

function openCells(grid: Grid, count: number, seed = 1): number[] {
  const open = [...grid.cells.keys()].filter((cell) => isPassable(grid, cell));
  return seeded(seed).shuffled(open).slice(0, count);
}

/** Every cost and first move against the reference, and some whole routes. Returns the right costs. */
async function check(grid: Grid, goals: number[]): Promise<number[]> {
  const field = await onGpu(grid, goals);
  expect(field?.processor, complaints.join('\n')).toBe('gpu');
  const plain = forAPoint(grid);
  const right = costsTo(plain, goals);
  expect(wrongPlaces(field.costs, right, TOLERANCE)).toEqual([]);
  expect(field.highest).toBe(field.costs.filter(Number.isFinite).reduce((a, b) => Math.max(a, b)));
  const byFirstMove = right.map((cost, cell) => {
    if (field.next[cell] < 0) return cost === Infinity ? cost : 0;
    const to = neighbourOf(grid, cell, field.next[cell]);
    return walk(plain, { path: [cell, to], edges: [] }) + right[to];
  });
  expect(wrongPlaces(byFirstMove, right, TOLERANCE)).toEqual([]);
  const [start] = openCells(plain, 1, 2);
  const cost = routeFrom(field, grid, start)?.cost ?? Infinity;
  expect(wrongPlaces([cost], [leastCost(plain, { start, goals })], TOLERANCE)).toEqual([]);
  return right;
}

// Compiling the shader in software takes most of a test's time, so one map holds several hard things.
for (const [i, moves] of MOVES.entries()) {
  test(`terrain, scattered walls, cut-off pockets and several goals, with ${moves} moves`, async () => {
    const grid = { ...noiseTerrain(101, 70, seeded(i), translator('en')), moves, diagonal: DIAGONALS[i] };
    randomWalls(101, 70, 0.25, seeded(i)).cells.forEach((terrain, cell) => {
      if (terrain === WALL) grid.cells[cell] = WALL;
    });
    expect(new Set(grid.cells).size).toBeGreaterThan(3);
    const right = await check(grid, openCells(grid, 3));
    expect(right.filter(Number.isFinite).length).toBeGreaterThan(3000);
    expect(right.some((cost, cell) => cost === Infinity && isPassable(grid, cell))).toBe(true);
  });

  test(`a maze, with ${moves} moves`, async () => {
    const grid = { ...addLoops(backtrackerMaze(131, 99, seeded(i)), i / 100, seeded(i)), moves };
    await check(grid, openCells(grid, 1));
  });
}

test('an agent with a radius', async () => {
  const grid: Grid = { ...randomWalls(75, 66, 0.02, seeded(4)), moves: '8', radius: 1.6 };
  const right = await check(grid, openCells(forAPoint(grid), 2));
  expect(right.filter(Number.isFinite).length).toBeGreaterThan(1000);
});

test('a goal whose only way out is over the border of its tile, and a map one cell wide', async () => {
  const grid = emptyGrid(64, 64, '8-cut');
  for (let cell = 0; cell < 64 * 32; cell++) if (cell % 64 < 32) grid.cells[cell] = WALL;
  grid.cells[31 * 64 + 31] = 0;
  await check(grid, [31 * 64 + 31, 31 * 64 + 31]);
  await check(emptyGrid(1, 67, '8'), [66]);
});

test('a long way keeps its precision, and cheap steps beyond dear ones still count', async () => {
  // One corridor of 33,000 cells, which winds through each tile 16 times.
  const grid = emptyGrid(257, 255);
  for (let y = 1; y < 255; y += 2)
    grid.cells.fill(WALL, y * 257 + (y % 4 === 1 ? 0 : 1), y * 257 + (y % 4 === 1 ? 256 : 257));
  grid.palette[0].cost = 0.1;
  grid.palette.push({ name: 'dear', colour: null, cost: 100_000, passable: true });
  grid.cells.fill(2, 10, 50);
  const right = await check(grid, [0]);
  expect(right.filter(Number.isFinite).length).toBeGreaterThan(32_000);
});

test('a map of many tiles agrees with the worker', async () => {
  const grid: Grid = { ...noiseTerrain(400, 300, seeded(7), translator('en')), moves: '8' };
  const goals = openCells(grid, 1);
  const { costs } = finish(flowField(new Engine(grid), goals));
  expect(wrongPlaces((await onGpu(grid, goals)).costs, costs, TOLERANCE)).toEqual([]);
});

test('a map of 4096², which fills the smallest buffer that WebGPU promises', async () => {
  // It is made and checked in the page, being too large to send. Only its last 70 rows are open.
  const wrong = await page.evaluate(
    async (blank) => {
      const side = 4096;
      const goal = side * (side - 70);
      const grid = {
        ...blank,
        width: side,
        height: side,
        cells: new Uint16Array(side * side).fill(1, 0, goal),
      };
      const { costs } = await shader.gpuField(grid, [goal], new AbortController().signal, {
        allowSoftware: true,
      });
      return costs.findIndex(
        (cost, cell) => cost !== (cell < goal ? Infinity : Math.floor((cell - goal) / side) + (cell % side)),
      );
    },
    emptyGrid(1, 1),
  );
  expect(wrong).toBe(-1);
});

test.describe('the field is left to the worker', () => {
  const grid = emptyGrid(40, 40);

  test('on a small map, and where costs are too far apart to count', async () => {
    expect(await onGpu(grid, [0], { allowSoftware: true })).toBeNull();
    const steep = emptyGrid(40, 40);
    steep.palette.push({ name: 'dear', colour: null, cost: 1e12, passable: true });
    steep.cells[5] = 2;
    expect(await onGpu(steep, [0])).toBeNull();
    expect(complaints).toEqual([]);
  });

  test('with a software adapter, or none', async () => {
    await page.evaluate(() => {
      const request = navigator.gpu.requestAdapter.bind(navigator.gpu);
      navigator.gpu.requestAdapter = () => request({ forceFallbackAdapter: true });
    });
    expect(await onGpu(grid, [0], { leastCells: 0 })).toBeNull();
    await page.evaluate(() => void (navigator.gpu.requestAdapter = async () => null));
    expect(await onGpu(grid, [0])).toBeNull();
    expect(complaints).toEqual([]);
  });

  test("on a map too large for the adapter's buffers", async () => {
    await page.evaluate(() =>
      Object.defineProperty(GPUSupportedLimits.prototype, 'maxStorageBufferBindingSize', {
        value: 8 * 1600 - 1,
      }),
    );
    expect(await onGpu(grid, [0])).toBeNull();
    expect(complaints).toEqual([]);
  });

  test('when the device is lost', async () => {
    await page.evaluate(() => {
      const { createCommandEncoder } = GPUDevice.prototype;
      GPUDevice.prototype.createCommandEncoder = function () {
        this.destroy();
        return createCommandEncoder.call(this);
      };
    });
    expect(await onGpu(grid, [0])).toBeNull();
  });

  test('when a command fails', async () => {
    await page.evaluate(() => {
      const { dispatchWorkgroupsIndirect } = GPUComputePassEncoder.prototype;
      GPUComputePassEncoder.prototype.dispatchWorkgroupsIndirect = function (buffer) {
        dispatchWorkgroupsIndirect.call(this, buffer, 1);
      };
    });
    expect(await onGpu(grid, [0])).toBeNull();
  });
});

test('it stops when it is cancelled', async () => {
  await page.evaluate(() => {
    const controller = new AbortController();
    window.signal = controller.signal;
    const { submit } = GPUQueue.prototype;
    GPUQueue.prototype.submit = function (commands) {
      submit.call(this, commands);
      controller.abort(new Error('Cancelled'));
    };
  });
  await expect(onGpu(emptyGrid(40, 40), [0])).rejects.toThrow('Cancelled');
});
