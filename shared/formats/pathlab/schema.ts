import * as z from 'zod';
import { OBJECTIVES, POSITIONS } from '../../maps/graph';
import { DIAGONALS, DIRECTIONS, MOVES } from '../../maps/grid';
import { MAX_RADIUS, MAX_TERRAINS } from '../../maps/limits';
import { defaultSettings } from '../../search/settings';
import { settingsSchema } from './settings-schema';
import { FORMAT_VERSION, INFINITY } from './version';

// Objects are strict, so that a mistyped key is reported and not dropped. What is optional takes the
// default of the map model.

const rank = z.int().min(0).optional();

const edge = z.strictObject({
  from: z.string(),
  to: z.string(),
  // The reader checks the sign, because it can name the edge.
  cost: z.number().optional(),
  twoWay: z.boolean().optional(),
  closed: z.boolean().optional(),
  speed: z.number().min(0).optional(),
  congestion: z.number().min(0).optional(),
  fromRank: rank,
  toRank: rank,
});

const table = z.strictObject({
  name: z.string(),
  goals: z.array(z.string()).optional(),
  values: z.array(z.tuple([z.string(), z.union([z.number(), z.literal(INFINITY)])])),
});

const graph = z.strictObject({
  positions: z.enum(POSITIONS).optional(),
  objective: z.enum(OBJECTIVES).optional(),
  nodes: z.array(z.strictObject({ name: z.string(), x: z.number(), y: z.number() })),
  edges: z.array(edge),
  tables: z.array(table).optional(),
});

const terrain = z.strictObject({
  symbol: z.string().regex(/^[ -~]{1,3}$/),
  name: z.string().optional(),
  colour: z
    .string()
    .regex(/^#[\da-f]{6}$/i)
    .optional(),
  cost: z.number().optional(),
  passable: z.boolean().optional(),
});

const grid = z.strictObject({
  width: z.int().min(1),
  height: z.int().min(1),
  moves: z.enum(MOVES).optional(),
  radius: z.number().min(0).max(MAX_RADIUS).optional(),
  diagonal: z.literal<number[]>([...DIAGONALS]).optional(),
  directions: z
    .array(z.enum(DIRECTIONS))
    .length(DIRECTIONS.length)
    .refine((directions) => new Set(directions).size === directions.length)
    .optional(),
  coordinates: z.enum(['x-y', 'row-column']).optional(),
  palette: z.array(terrain).min(2).max(MAX_TERRAINS).optional(),
  rows: z.array(z.string()),
});

export const frame = z.strictObject({
  origin: z.tuple([z.number(), z.number()]),
  rotation: z.number(),
  cellSize: z.number().positive(),
  unit: z.string(),
  yAxis: z.enum(['up', 'down']),
});

export const source = z.strictObject({
  file: z.string(),
  format: z.string(),
  choices: z.record(z.string(), z.string()).default(() => ({})),
  credit: z.string().optional(),
});

export const background = z.strictObject({
  picture: z.string().regex(/^data:image\/(png|jpeg|webp);base64,/),
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
  opacity: z.number().min(0).max(1),
});

const common = {
  pathlab: z.literal(FORMAT_VERSION),
  title: z.string().optional(),
  search: settingsSchema.default(defaultSettings),
  frame: frame.optional(),
  source: source.optional(),
  background: background.optional(),
};

const cell = z.tuple([z.int(), z.int()]);

export const graphFileSchema = z.strictObject({
  ...common,
  start: z.string().optional(),
  goals: z.array(z.string()).optional(),
  graph,
});

export const gridFileSchema = z.strictObject({
  ...common,
  start: cell.optional(),
  goals: z.array(cell).optional(),
  grid,
});

export type SavedGraph = z.infer<typeof graph>;
export type SavedEdge = z.infer<typeof edge>;
export type SavedGrid = z.infer<typeof grid>;
export type SavedTerrain = z.infer<typeof terrain>;
