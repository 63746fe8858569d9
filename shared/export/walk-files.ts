import type { Translate } from '../locales/translate';
import type { MapDocument } from '../maps/document';
import type { Episode } from '../replan/episode';
import type { PathResult } from './result-json';
import type { Table } from './table-file';

export function repairTable({ repairs }: Episode, t: Translate): Omit<Table, 'title'> {
  const [expanded, ms] = [t('measure.expanded'), t('measure.time')];
  return {
    heads: [t('inspector.step'), expanded, ms, `A* ${expanded}`, `A* ${ms}`],
    rows: repairs.map((repair) => [
      repair.frame,
      ...[repair, repair.astar].flatMap((work) => [work.expanded, Number(work.ms.toFixed(3))]),
    ]),
    notes: [],
  };
}

/** The agent's whole walk, as a path on the map as it is at the end. It moves the episode there. */
export function walked(episode: Episode): { document: MapDocument; result: PathResult } {
  episode.seek(episode.lastFrame);
  const { places, edges } = episode.trail().at(-1) ?? { places: [], edges: [] };
  return {
    document: episode.document,
    result: { path: places, edges, cost: places.length > 0 ? episode.costWalked : null },
  };
}
