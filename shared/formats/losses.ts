import type { Message, MessageKey } from '../locales/translate';
import type { MapDocument } from '../maps/document';
import { countTerrain, DIRECTIONS, type Grid, type Moves, type Terrain } from '../maps/grid';
import { defaultSettings } from '../search/settings';

/** The notes whose condition holds. */
export function losses(conditions: Partial<Record<MessageKey, boolean>>): Message[] {
  return (Object.keys(conditions) as MessageKey[]).filter((key) => conditions[key]).map((key) => ({ key }));
}

/** What only Pathlab's own format holds. */
export function documentLosses({ map, search, frame, background }: MapDocument): Message[] {
  const { algorithm, heuristic } = defaultSettings();
  const changed =
    search.algorithm !== algorithm ||
    search.heuristic !== heuristic ||
    Object.keys(search.rules).length > 0 ||
    search.preset !== 'default' ||
    (map.kind === 'graph' ? map.objective !== 'shortest' : map.radius > 0);
  return losses({
    'lost.search': changed,
    'lost.frame': frame !== null,
    'lost.background': background !== null,
  });
}

/** For a format that fixes the moves, and that holds only the terrains for which `holds` is true. */
export function gridLosses(grid: Grid, moves: Moves, holds: (terrain: Terrain) => boolean): Message[] {
  const counts = countTerrain(grid);
  const sameMoves =
    grid.moves === moves &&
    (moves === '4' || grid.diagonal === Math.SQRT2) &&
    grid.directions.join() === DIRECTIONS.join();
  const notes = losses({
    'lost.terrain': grid.palette.some((terrain, i) => counts[i] > 0 && !holds(terrain)),
  });
  return sameMoves ? notes : [...notes, { key: 'lost.moves', values: { moves } }];
}

export function isPlain({ name, colour, cost, passable }: Terrain): boolean {
  return name === '' && colour === null && (cost === 1 || !passable);
}
