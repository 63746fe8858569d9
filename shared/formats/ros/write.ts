import { Document } from 'yaml';
import { Problem } from '../../locales/problem';
import type { MapDocument } from '../../maps/document';
import { countTerrain, type Terrain } from '../../maps/grid';
import type { Writing } from '../format';
import { documentLosses, gridLosses, isPlain, losses } from '../losses';
import { encodePgm } from '../picture/pgm';
import { DEFAULTS } from './metadata';
import { FREE, OCCUPIED, occupancyOf, terrainOf, UNKNOWN, UNKNOWN_GREY } from './occupancy';

const TRINARY_GREYS = new Map([
  [FREE, 254],
  [OCCUPIED, 0],
  [UNKNOWN, UNKNOWN_GREY],
]);

export function write(document: MapDocument, stem: string): Writing {
  const { map, query } = document;
  if (map.kind !== 'grid') throw new Problem('ros.graph');
  const frame = document.frame?.unit === 'm' && document.frame.yAxis === 'up' ? document.frame : null;
  const counts = countTerrain(map);
  const occupancies = map.palette.map(
    (terrain) => keptOccupancy(terrain) ?? (terrain.passable ? FREE : OCCUPIED),
  );
  // Scale mode needs transparency for unknown cells, which a PGM lacks.
  const raw = occupancies.some((occupancy, i) => counts[i] > 0 && !TRINARY_GREYS.has(occupancy));
  const greys = raw ? occupancies : occupancies.map((occupancy) => TRINARY_GREYS.get(occupancy)!);

  const name = `${stem}.pgm`;
  const yaml = new Document({ image: name, mode: raw ? 'raw' : 'trinary', resolution: frame?.cellSize ?? 1 });
  yaml.set('origin', yaml.createNode(frame ? [...frame.origin, frame.rotation] : [0, 0, 0], { flow: true }));
  for (const [key, value] of Object.entries(DEFAULTS)) yaml.set(key, Number(value));
  return {
    text: yaml.toString({ flowCollectionPadding: false, lineWidth: 0 }),
    beside: [{ name, bytes: encodePgm(map.width, map.height, (cell) => greys[map.cells[cell]]) }],
    notes: [
      ...gridLosses(map, '8', (terrain) => isPlain(terrain) || keptOccupancy(terrain) !== undefined),
      ...losses({
        'ros.unknownReopens': map.palette.some(
          ({ passable }, i) => counts[i] > 0 && passable && occupancies[i] === UNKNOWN,
        ),
        'ros.noScale': !frame,
        'lost.ends': query.start !== null || query.goals.length > 0,
      }),
      ...documentLosses(frame ? { ...document, frame: null } : document),
    ],
  };
}

/** Undefined where the terrain would not open again as it is. Unknown cells stay unknown, open or not. */
function keptOccupancy(terrain: Terrain): number | undefined {
  const occupancy = occupancyOf(terrain);
  if (occupancy === undefined || terrain.cost !== terrainOf(occupancy).cost) return undefined;
  return terrain.passable || occupancy === UNKNOWN ? occupancy : undefined;
}
