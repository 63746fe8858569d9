import { formatCount } from '../locales/numbers';
import type { Message, MessageKey } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { edgeIds, nodeIds, TWO_WAY, type Graph } from '../maps/graph';
import { countTerrain, type Grid } from '../maps/grid';
import { placeName } from '../maps/places';
import { nameList } from './text';

export function countWalls(grid: Grid): number {
  return countTerrain(grid).reduce(
    (sum, count, index) => sum + (grid.palette[index].passable ? 0 : count),
    0,
  );
}

/** A note with a count in it, or none where there is nothing to count. */
export function countNote(key: MessageKey, count: number): Message[] {
  return count > 0 ? [{ key, values: { count, number: formatCount(count) } }] : [];
}

/** A note with names in it, or none where there are no names. */
export function namesNote(key: MessageKey, names: string[], values: Message['values'] = {}): Message[] {
  return names.length > 0 ? [{ key, values: { ...values, names: nameList(names) } }] : [];
}

/** What a map holds, so that the user can see that it was read as meant. */
export function summarise(map: AnyMap): Message[] {
  if (map.kind === 'graph') return summariseGraph(map);
  return [
    { key: 'read.grid', values: { width: map.width, height: map.height } },
    ...countNote('read.walls', countWalls(map)),
  ];
}

function summariseGraph(graph: Graph): Message[] {
  const edges = edgeIds(graph);
  const twoWay = edges.filter((id) => graph.edges.flags[id] & TWO_WAY).length;
  return [
    ...countNote('read.nodes', nodeIds(graph).length),
    ...countNote('read.twoWay', twoWay),
    ...countNote('read.oneWay', edges.length - twoWay),
    ...graph.tables.map(({ name, goals }): Message => {
      if (goals.length === 0) return { key: 'read.openTable', values: { name } };
      return { key: 'read.table', values: { names: nameList(goals.map((goal) => placeName(graph, goal))) } };
    }),
  ];
}

/** False for a note on something that was assumed or ignored. */
export function isSummary({ key }: Message): boolean {
  return key.startsWith('read.');
}
