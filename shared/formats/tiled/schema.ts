import * as z from 'zod';
import { Problem } from '../../locales/problem';
import { excerpt } from '../text';
import type { Raw } from './parse';

// Only what bears on a search is described. XML gives its numbers as text.
const numeric = (schema: z.ZodNumber): z.ZodType<number> =>
  z.preprocess((value) => (typeof value === 'string' ? Number(value.trim() || NaN) : value), schema);
const pixels = numeric(z.number().min(-1e9).max(1e9));
const position = numeric(z.number().int().min(-1e9).max(1e9));
const count = numeric(z.number().int().nonnegative());
const size = numeric(z.number().int().positive());
const word = <const T extends string>(...words: T[]): z.ZodType<T> =>
  z.string().trim().toLowerCase().pipe(z.enum(words));
const text = z.string().default('');
const line = z.number().optional();
/** Checked one at a time as they are used, so that nesting costs no stack. */
const raws = z.array(z.custom<Raw>((value) => typeof value === 'object' && value !== null)).default([]);

/** Before Tiled 1.2, JSON had objects keyed by name or id where it now has lists. */
const listed = <T>(entry: (key: string, value: unknown) => object, schema: z.ZodType<T>): z.ZodType<T[]> =>
  z
    .preprocess(
      (value) =>
        Array.isArray(value) ? value : Object.entries(value ?? {}).map(([key, each]) => entry(key, each)),
      z.array(schema),
    )
    .default([]);

const properties = listed(
  (name, value) => ({ name, value }),
  z.object({ name: z.string(), value: z.unknown().optional() }),
);
export type Property = z.infer<typeof properties>[number];

export const mapSchema = z.object({
  orientation: z.string().trim().toLowerCase().default('orthogonal'),
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: z.unknown().optional(),
  tilesets: raws,
  layers: raws,
});

const data = z
  .custom<string | unknown[]>((value) => typeof value === 'string' || Array.isArray(value))
  .default('');
const chunk = z.object({ x: position, y: position, width: size, height: size, data, line });
export type Chunk = z.infer<typeof chunk>;

export const layerSchema = z.object({
  type: word('tilelayer', 'objectgroup', 'imagelayer', 'group'),
  name: text,
  class: text,
  width: count.optional(),
  height: count.optional(),
  offsetx: pixels.default(0),
  offsety: pixels.default(0),
  encoding: word('csv', 'base64').optional(),
  compression: word('', 'gzip', 'zlib', 'zstd').default(''),
  data,
  chunks: z.array(chunk).default([]),
  objects: raws,
  layers: raws,
  properties,
  line,
});
export type SavedLayer = z.infer<typeof layerSchema>;

const points = z
  .array(z.object({ x: pixels, y: pixels }))
  .min(1)
  .optional();

export const objectSchema = z.object({
  name: text,
  type: text,
  class: text,
  x: pixels.default(0),
  y: pixels.default(0),
  width: pixels.default(0),
  height: pixels.default(0),
  rotation: pixels.default(0),
  gid: count.default(0),
  ellipse: z.boolean().optional(),
  polygon: points,
  polyline: points,
  template: text,
  properties,
});
export type SavedObject = z.infer<typeof objectSchema>;

export const referenceSchema = z.object({ firstgid: size, source: text });

export const tileSetSchema = z.object({
  objectalignment: text,
  tiles: listed(
    (id, tile) => ({ id, ...Object(tile) }),
    z.object({
      id: count,
      type: text,
      class: text,
      properties,
      objectgroup: z.object({ objects: raws }).optional(),
    }),
  ),
  tileproperties: z.record(z.string(), properties).default({}),
});

export function check<T>(schema: z.ZodType<T>, raw: Raw, part: string): T {
  const result = schema.safeParse(raw);
  if (result.success) return result.data;
  const path = [part, ...result.error.issues[0].path.map((key) => excerpt(String(key)))].join('.');
  throw typeof raw.line === 'number'
    ? new Problem('tiled.fieldAt', { path, line: raw.line })
    : new Problem('tiled.field', { path });
}
