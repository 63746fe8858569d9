import type { Message } from '../../locales/translate';
import { newDocument } from '../../maps/document';
import { cellAt, emptyGrid, WALL, type Grid } from '../../maps/grid';
import type { Choices, Option } from '../choices';
import type { Input, Reading } from '../format';
import { namesNote, summarise } from '../summary';
import { Costs } from './costs';
import { findEnds } from './ends';
import { readLevel, type Layer, type Level, type Thing } from './level';
import { ShapePainter, type Cover } from './shape-painter';
import { saysBlocking, SHAPES, type Traits } from './traits';

const COVERS: (Option & { value: Cover })[] = [
  { value: 'overlap', label: { key: 'option.overlapped' } },
  { value: 'centre', label: { key: 'option.centred' } },
];
const EMPTY_CELLS: Option[] = [
  { value: 'free', label: { key: 'option.freeCells' } },
  { value: 'blocked', label: { key: 'option.blockedCells' } },
];
const COSTS: Option[] = [{ value: 'cost' }, { value: 'none', label: { key: 'option.noCost' } }];

export async function read(input: Input): Promise<Reading> {
  const { title, choices } = input;
  const level = await readLevel(input);
  const { layers, tiles } = level;
  const things = layers.flatMap((layer) => layer.things);
  const traits = [...tiles.values(), ...things.filter(({ end }) => !end)];
  const hasCosts = [...layers, ...traits].some(({ cost }) => cost !== undefined);
  const walls = askWalls(choices, level, traits, hasCosts);
  const costed = hasCosts && choices.one('cost', COSTS, 'cost') === 'cost';

  const grid = emptyGrid(level.width, level.height);
  const costs = new Costs(grid);
  const blocks = (layer: Layer, what?: Traits): boolean =>
    walls.layers.has(layer.name) || (what?.marks.some((mark) => walls.marks.has(mark)) ?? false);
  // The start and goals mark places: they are neither walls nor ground.
  const matters = (layer: Layer, thing: Thing): boolean =>
    !thing.end && (blocks(layer, thing) || (costed && (thing.cost ?? layer.cost) !== undefined));
  const shapes = layers.map((layer) => layer.things.filter((thing) => matters(layer, thing)));
  const cover = shapes.some(({ length }) => length > 0) ? choices.one('cover', COVERS, 'overlap') : 'overlap';
  const painter = new ShapePainter(grid, cover);
  const tiledCells = new Uint8Array(grid.cells.length);

  // The uppermost cost counts, and a wall on any layer outranks it.
  const passes: ((layer: Layer, what?: Traits) => number | undefined)[] = [
    (layer, what) => (blocks(layer, what) ? WALL : undefined),
  ];
  if (costed)
    passes.unshift((layer, what) =>
      blocks(layer, what) ? undefined : costs.terrain(what?.cost ?? layer.cost),
    );
  for (const terrainOf of passes) {
    layers.forEach((layer, i) => {
      paintTiles(grid, layer, tiledCells, (gid) => terrainOf(layer, tiles.get(gid)));
      for (const thing of shapes[i]) {
        const terrain = terrainOf(layer, thing);
        if (terrain !== undefined) painter.paint(thing.shape, terrain);
      }
    });
  }
  if (tiledCells.includes(0) && choices.one('emptyCells', EMPTY_CELLS, 'free') === 'blocked')
    for (let cell = 0; cell < tiledCells.length; cell++) if (!tiledCells[cell]) grid.cells[cell] = WALL;

  const ends = findEnds(grid, things);
  const notes = [...summarise(grid), ...namesNote('read.wallsFrom', [...walls.layers, ...walls.marks])];
  if (costed) notes.push({ key: 'read.costFrom', values: { name: 'cost' } });
  notes.push(...ends.notes, ...namesNote('tiled.badCosts', [...costs.refused]), ...level.notes);
  return { document: newDocument(title, grid, ends.query), notes };
}

function askWalls(
  choices: Choices,
  { layers, notes }: Level,
  traits: Traits[],
  hasCosts: boolean,
): { layers: Set<string>; marks: Set<string> } {
  const offered = [...new Set(traits.flatMap(({ marks }) => marks))];
  const options = offered.map((value): Option =>
    value === SHAPES ? { value, label: { key: 'option.tileShapes' } } : { value },
  );
  const likelyMarks = offered.filter(saysBlocking);
  const marks = offered.length > 0 ? choices.many('properties', options, likelyMarks) : [];
  const likelyLayers = layers.filter(({ blocking }) => blocking).map(({ name }) => name);
  const settled =
    hasCosts || layers.length === 0 || likelyLayers.length + likelyMarks.length + marks.length > 0;
  const doubt: Message = notes.find(({ key }) => key === 'tiled.missingFiles') ?? {
    key: 'tiled.nothingBlocks',
  };
  const names = choices.many(
    'layers',
    layers.map(({ name }) => ({ value: name })),
    likelyLayers,
    settled ? undefined : doubt,
  );
  return { layers: new Set(names), marks: new Set(marks) };
}

/** Sets `tiledCells` wherever the layer has a tile. */
function paintTiles(
  grid: Grid,
  { patches }: Layer,
  tiledCells: Uint8Array,
  terrainOf: (gid: number) => number | undefined,
): void {
  let previous = 0;
  let terrain: number | undefined;
  for (const { x, y, width, height, gids } of patches) {
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        const cell = gids[at] === 0 ? -1 : cellAt(grid, x + column, y + row);
        if (cell < 0) continue;
        if (gids[at] !== previous) terrain = terrainOf((previous = gids[at]));
        tiledCells[cell] = 1;
        if (terrain !== undefined) grid.cells[cell] = terrain;
      }
    }
  }
}
