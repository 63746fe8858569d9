import { Problem } from '../../locales/problem';
import { parseJson } from '../json';
import { excerpt } from '../text';

export type Position = [x: number, y: number, ...rest: unknown[]];
type Members = Partial<Record<string, unknown>>;

/** A LineString or MultiLineString. */
export interface Line {
  parts: Position[][];
  /** Keys are in lower case: exports from shapefiles have them in capitals. */
  properties: Map<string, unknown>;
}

export interface Contents {
  lines: Line[];
  /** How many geometries are not lines. */
  others: number;
  /** The file names a reference system, as it could before RFC 7946, and not one of degrees. */
  projected: boolean;
  /** Overpass and other exporters state it in a member of their own. */
  credit?: string;
}

const NOT_LINES = ['point', 'multipoint', 'polygon', 'multipolygon'];
/** Beyond any map, and small enough that no length overflows. */
const FARTHEST = 1e15;

export function readLines(text: string): Contents {
  const root = members(parse(text));
  const contents: Contents = { lines: [], others: 0, projected: false };
  const features = typeOf(root) === 'featurecollection' ? root.features : [root];
  if (!Array.isArray(features) || !typeOf(root)) throw new Problem('geojson.foreign');
  features.forEach((feature, index) => addFeature(contents, members(feature), index + 1));

  const { name } = members(members(root.crs).properties);
  contents.projected = typeof name === 'string' && !/CRS:?84|\b(4326|4258|4269|4283|4490)$/i.test(name);
  contents.credit = [root.copyright, root.attribution].find((credit) => typeof credit === 'string');
  return contents;
}

function addFeature(contents: Contents, feature: Members, number: number): void {
  const properties = new Map(
    Object.entries(members(feature.properties)).map(([key, value]) => [key.toLowerCase(), value]),
  );
  // Collections may nest, and this list grows as it is read.
  const geometries = [typeOf(feature) === 'feature' ? feature.geometry : feature];
  for (const each of geometries) {
    const geometry = members(each);
    const type = typeOf(geometry);
    if (type === 'geometrycollection' && Array.isArray(geometry.geometries)) {
      for (const inner of geometry.geometries) geometries.push(inner);
    } else if (type === 'linestring' || type === 'multilinestring') {
      const parts = type === 'linestring' ? [geometry.coordinates] : geometry.coordinates;
      if (!Array.isArray(parts) || !parts.every(isPart)) throw new Problem('geojson.coordinates', { number });
      contents.lines.push({ parts, properties });
    } else if (each === null || NOT_LINES.includes(type)) contents.others++;
    else throw new Problem('geojson.geometry', { number, type: excerpt(type) });
  }
}

function isPart(part: unknown): part is Position[] {
  const fits = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) < FARTHEST;
  return Array.isArray(part) && part.every((at) => Array.isArray(at) && fits(at[0]) && fits(at[1]));
}

function members(value: unknown): Members {
  return typeof value === 'object' && value !== null ? (value as Members) : {};
}

function typeOf({ type }: Members): string {
  return typeof type === 'string' ? type.trim().toLowerCase() : '';
}

function parse(text: string): unknown {
  if (!/^\s*\{/.test(text)) throw new Problem('geojson.foreign');
  return parseJson(text);
}
