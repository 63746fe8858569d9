import { Problem } from '../../locales/problem';
import { newDocument, type AnyMap, type MapDocument } from '../../maps/document';
import { checkGraphSize } from '../../maps/limits';
import { findPlace } from '../../maps/places';
import type { Input, Reading } from '../format';
import { summarise } from '../summary';
import { restoreGraph } from './graph';
import { restoreGrid } from './grid';
import { graphFileSchema, gridFileSchema } from './schema';
import { parseOwnJson, validate } from './validate';
import { FORMAT_VERSION } from './version';

interface SavedDocument<Place> extends Partial<
  Pick<MapDocument, 'title' | 'frame' | 'source' | 'background'>
> {
  search: MapDocument['search'];
  start?: Place;
  goals?: Place[];
}

/** What is looked at before the schema, which would be slow on a huge file and wrong about a newer one. */
interface Unchecked {
  pathlab?: unknown;
  grid?: unknown;
  graph?: { nodes?: unknown[]; edges?: unknown[] };
}

export function read({ title, text }: Input): Reading {
  const json = Object(parseOwnJson(text)) as Unchecked;
  if (json.pathlab === undefined) throw new Problem('pathlab.foreign');
  if (typeof json.pathlab === 'number' && json.pathlab > FORMAT_VERSION) {
    throw new Problem('pathlab.newer', { version: json.pathlab, supported: FORMAT_VERSION });
  }

  if (json.grid !== undefined) {
    const saved = validate(gridFileSchema, json);
    const grid = restoreGrid(saved.grid);
    return assemble(title, saved, grid, (cell) => findPlace({ ...grid, coordinates: 'x-y' }, cell.join()));
  }
  checkGraphSize(json.graph?.nodes?.length ?? 0, json.graph?.edges?.length ?? 0);
  const saved = validate(graphFileSchema, json);
  const { graph, nodeId } = restoreGraph(saved.graph);
  return assemble(title, saved, graph, nodeId);
}

function assemble<Place>(
  title: string,
  saved: SavedDocument<Place>,
  map: AnyMap,
  placeId: (place: Place, path: string) => number,
): Reading {
  const { start, goals = [], search, frame = null, source = null, background = null } = saved;
  const query = {
    start: start === undefined ? null : placeId(start, 'start'),
    goals: goals.map((goal) => placeId(goal, 'goals')),
  };
  const document = { ...newDocument(saved.title ?? title, map, query), search, frame, source, background };
  return { document, notes: summarise(map) };
}
