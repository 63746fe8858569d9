import * as z from 'zod';
import { MOST_COMPARED } from '../analysis/comparison';
import { MOST_RANDOM_QUERIES } from '../batch/random-queries';
import { EXPORT_EXTENSIONS } from '../export/kinds';
import { WRITABLE_EXTENSIONS } from '../formats/catalogue';
import { background, frame, source } from '../formats/pathlab/schema';
import { settingsSchema } from '../formats/pathlab/settings-schema';
import { LANGUAGES } from '../locales/translate';
import { GENERATOR_IDS, RECIPE_RANGES, type Recipe } from '../maps/generators/catalogue';
import { DIRECTIONS, MOVES } from '../maps/grid';
import { OBJECTIVES, POSITIONS } from '../maps/graph';
import { MAX_CELLS, MAX_EDGES, MAX_NODES, MAX_RADIUS } from '../maps/limits';
import { MENU_ROLES, type Calls, type MenuEntry } from './contract';
import type { JobKind, JobRequest, Jobs } from './jobs';

const id = z.uuid();
const place = z.int().min(0).lt(MAX_CELLS);
const node = z.int().min(0).lt(MAX_NODES);
const amount = z.number().min(0);
const bytes = z.instanceof(Uint8Array);
const side = z.number().min(1).max(20_000);
const extension = z.enum([...EXPORT_EXTENSIONS, ...WRITABLE_EXTENSIONS.map((each) => each.slice(1))]);
const seed = z.uint32();
const searches = z.array(settingsSchema).min(1).max(MOST_COMPARED);
const ints = z.instanceof(Int32Array);
const floats = z.instanceof(Float64Array);
const query = z.strictObject({ start: place.nullable(), goals: z.array(place) });

const graphProperties = z.strictObject({
  positions: z.enum(POSITIONS),
  objective: z.enum(OBJECTIVES),
  tables: z.array(
    z.strictObject({
      name: z.string(),
      goals: z.array(node),
      values: z.map(node, z.union([z.number(), z.literal(Infinity)])),
    }),
  ),
});

const graph = graphProperties.extend({
  kind: z.literal('graph'),
  nodes: z.strictObject({ name: z.array(z.string().nullable()), x: floats, y: floats }),
  edges: z.strictObject({
    length: z.int().min(0),
    flags: bytes,
    from: ints,
    to: ints,
    cost: floats,
    speed: floats,
    congestion: floats,
    fromRank: ints,
    toRank: ints,
  }),
});

const gridProperties = z.strictObject({
  palette: z.array(
    z.strictObject({
      name: z.string(),
      colour: z.string().nullable(),
      cost: z.number().positive(),
      passable: z.boolean(),
    }),
  ),
  moves: z.enum(MOVES),
  diagonal: z.number().positive(),
  radius: amount.max(MAX_RADIUS),
  directions: z.array(z.enum(DIRECTIONS)).length(8),
  coordinates: z.enum(['x-y', 'row-column']),
});

const grid = gridProperties.extend({
  kind: z.literal('grid'),
  width: z.int().positive(),
  height: z.int().positive(),
  cells: z.instanceof(Uint16Array),
});

const document = z.strictObject({
  title: z.string(),
  map: z.discriminatedUnion('kind', [graph, grid]),
  query,
  search: settingsSchema,
  frame: frame.nullable(),
  source: source.nullable(),
  background: background.nullable(),
});

const edit = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('node'),
    id: node,
    node: z.strictObject({ name: z.string(), x: z.number(), y: z.number() }).nullable(),
  }),
  z.strictObject({
    type: z.literal('edge'),
    id: z.int().min(0).lt(MAX_EDGES),
    edge: z
      .strictObject({
        from: node,
        to: node,
        cost: amount.nullable(),
        twoWay: z.boolean(),
        closed: z.boolean(),
        speed: amount,
        congestion: amount,
        fromRank: z.int(),
        toRank: z.int(),
      })
      .nullable(),
  }),
  z.strictObject({ type: z.literal('cells'), runs: ints }),
  z.strictObject({ type: z.literal('graph'), set: graphProperties.partial() }),
  z.strictObject({ type: z.literal('grid'), set: gridProperties.partial() }),
  z.strictObject({ type: z.literal('document'), set: document.partial() }),
]);

const menuEntry: z.ZodType<MenuEntry> = z
  .strictObject({
    label: z.string(),
    command: z.string(),
    role: z.enum(MENU_ROLES),
    accelerator: z.string(),
    enabled: z.boolean(),
    visible: z.boolean(),
    checked: z.boolean(),
    submenu: z.lazy(() => z.array(menuEntry)),
  })
  .partial();

const recipe = z.strictObject({
  generator: z.enum(GENERATOR_IDS),
  ...Object.fromEntries(
    Object.entries(RECIPE_RANGES).map(([name, { min, max }]) => [name, z.int().min(min).max(max)]),
  ),
}) as z.ZodType as z.ZodType<Recipe>;

const ORDERS: { [Kind in JobKind]: z.ZodType<Jobs[Kind]['order']> } = {
  search: z.strictObject({
    query,
    searches,
    record: z.boolean(),
    watched: z.boolean(),
  }),
  audit: z.strictObject({ goals: z.array(place), heuristic: settingsSchema.shape.heuristic }),
  replan: z.strictObject({
    begin: z
      .strictObject({ algorithm: z.enum(['lpastar', 'dstar-lite']), sensorRange: amount.nullable() })
      .nullable(),
    edits: z.array(edit),
    moves: z.int().min(0),
  }),
  field: z.strictObject({ goals: z.array(place) }),
  train: z.strictObject({ seed }),
};
const jobKind = z.enum(Object.keys(ORDERS) as JobKind[]);
const jobRequest = z.union(
  jobKind.options.map((kind) =>
    z.strictObject({ documentId: id, jobId: z.int(), kind: z.literal(kind), order: ORDERS[kind] }),
  ),
) as z.ZodType as z.ZodType<JobRequest>;

export const preferencesSchema = z.object({
  language: z.enum([...LANGUAGES, 'system']),
  theme: z.enum(['light', 'dark', 'system']),
  snap: z.boolean(),
  inspector: z.boolean(),
});

/** The shape of each call's arguments. */
export const CALL_SCHEMAS: { [Name in keyof Calls]: z.ZodType<Parameters<Calls[Name]>> } = {
  start: z.tuple([]),
  setPreferences: z.tuple([preferencesSchema]),
  setMenu: z.tuple([z.array(menuEntry)]),
  about: z.tuple([]),
  openLog: z.tuple([]),
  add: z.tuple([id, document]),
  edit: z.tuple([id, z.array(edit), z.strictObject({ position: z.int(), unsaved: z.boolean() })]),
  open: z.tuple([]),
  openClipboard: z.tuple([]),
  openRecent: z.tuple([z.int().min(0)]),
  openDropped: z.tuple([z.array(z.string())]),
  generate: z.tuple([recipe]),
  arrange: z.tuple([id, z.enum(['force', 'tree'])]),
  cancelBusy: z.tuple([]),
  show: z.tuple([id]),
  showMenu: z.tuple([z.array(menuEntry)]),
  save: z.tuple([id, z.boolean()]),
  close: z.tuple([id]),
  startJob: z.tuple([jobRequest]),
  cancelJob: z.tuple([id, jobKind]),
  answerImport: z.tuple([
    z.union([
      z.strictObject({ choose: z.string(), value: z.string() }),
      z.enum(['second', 'accept', 'cancel']),
    ]),
  ]),
  runBatch: z.tuple([
    id,
    searches,
    z.strictObject({ count: z.int().min(1).max(MOST_RANDOM_QUERIES), seed }).nullable(),
  ]),
  reload: z.tuple([id, z.boolean()]),
  chooseExport: z.tuple([z.string(), extension]),
  finishExport: z.tuple([
    z.union([
      z.strictObject({ bytes }),
      z.strictObject({ page: z.strictObject({ width: side, height: side }) }),
      z.strictObject({ documentId: id }),
    ]),
  ]),
  previewMap: z.tuple([id, extension]),
};
