import { Problem } from '../../locales/problem';
import type { MapDocument } from '../../maps/document';
import type { Terrain } from '../../maps/grid';
import type { Writing } from '../format';
import { documentLosses, gridLosses, isPlain, losses } from '../losses';
import { writeRows } from '../symbol-rows';
import { LETTERED_TERRAINS } from './terrains';

function letterOf({ name, cost, passable }: Terrain): string | undefined {
  return Object.keys(LETTERED_TERRAINS).find((letter) => {
    const known = LETTERED_TERRAINS[letter];
    return known.name === name && known.cost === cost && known.passable === passable;
  });
}

export function write(document: MapDocument): Writing {
  const { map, query } = document;
  if (map.kind !== 'grid') throw new Problem('movingai.graph');
  const letters = map.palette.map((terrain) => letterOf(terrain) ?? (terrain.passable ? '.' : '@'));
  const rows = writeRows(map, letters).join('\n');
  return {
    text: `type octile\nheight ${map.height}\nwidth ${map.width}\nmap\n${rows}\n`,
    notes: [
      ...gridLosses(map, '8', (terrain) => isPlain(terrain) || letterOf(terrain) !== undefined),
      ...losses({ 'lost.ends': query.start !== null || query.goals.length > 0 }),
      ...documentLosses(document),
    ],
  };
}
