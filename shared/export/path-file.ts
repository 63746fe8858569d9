import { writeCsv, type CsvCell } from '../formats/table/write-csv';
import { travelCost } from '../maps/distance';
import type { MapDocument } from '../maps/document';
import { toWorld } from '../maps/frame';
import { cellPoint } from '../maps/grid';
import { placeName } from '../maps/places';
import { walkingCost } from '../search/spaces/grid-space';
import type { ExtensionOf } from './kinds';
import { resultJson, tidyNumber, type PathResult } from './result-json';

function pathCsv({ map, frame, source }: MapDocument, { path, edges, guarantee }: PathResult): string {
  const lineCost = (from: number, to: number): number => {
    if (map.kind === 'graph') return NaN;
    const [a, b] = [cellPoint(map, from), cellPoint(map, to)];
    return guarantee === 'any-angle'
      ? Math.hypot(a[0] - b[0], a[1] - b[1]) * map.palette[map.cells[to]].cost
      : walkingCost(map, [from, to]);
  };
  let cost = 0;
  const rows = path.map((place, i): CsvCell[] => {
    if (i > 0) cost += map.kind === 'graph' ? travelCost(map, edges[i - 1]) : lineCost(path[i - 1], place);
    const where =
      map.kind === 'graph'
        ? [placeName(map, place), map.nodes.x[place], map.nodes.y[place]]
        : [...cellPoint(map, place), ...(frame ? toWorld(map, frame, place).map(tidyNumber) : [])];
    return [i, ...where, tidyNumber(cost), ...(source?.credit && i === 0 ? [source.credit] : [])];
  });
  const where =
    map.kind === 'graph'
      ? ['node', ...(map.positions === 'geographic' ? ['longitude', 'latitude'] : ['x', 'y'])]
      : ['x', 'y', ...(frame ? [`x_${frame.unit}`, `y_${frame.unit}`] : [])];
  const heads = ['step', ...where, 'cost', ...(source?.credit ? ['credit'] : [])];
  return writeCsv([heads, ...rows.map((row) => heads.map((_, i) => row[i] ?? null))]);
}

function pathGeoJson({ map, title, source }: MapDocument, { path, cost }: PathResult): string {
  const coordinates = map.kind === 'graph' ? path.map((node) => [map.nodes.x[node], map.nodes.y[node]]) : [];
  // RFC 7946 wants two positions in a line.
  const geometry =
    coordinates.length > 1
      ? { type: 'LineString', coordinates }
      : { type: 'Point', coordinates: coordinates[0] };
  const features = [{ type: 'Feature', properties: { title, cost, attribution: source?.credit }, geometry }];
  return `${JSON.stringify({ type: 'FeatureCollection', attribution: source?.credit, features })}\n`;
}

/** GeoJSON is for geographic maps only. */
export const PATH_FILES: Record<
  ExtensionOf<'path'>,
  (document: MapDocument, result: PathResult) => string
> = {
  csv: pathCsv,
  json: (document, result) =>
    `${JSON.stringify({ ...resultJson(document, result), credit: document.source?.credit })}\n`,
  geojson: pathGeoJson,
};
