import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { edgeCost } from '../../maps/distance';
import type { MapDocument } from '../../maps/document';
import { CLOSED, edgeIds, nodeIds, TWO_WAY, type Positions } from '../../maps/graph';
import { documentLosses, losses } from '../losses';
import { excerpt } from '../text';
import type { Point } from './model';
import { tableAttribute, tableGoals } from './tables';

export type Pairs = [name: string, value: string | number][];

/** A graph as a writer spells it out: what `interpret` reads back. */
export interface Description {
  positions: Positions;
  attributes: Pairs;
  nodes: { name: string; point: Point; attributes: Pairs }[];
  edges: { from: string; to: string; twoWay: boolean; cost: number; attributes: Pairs }[];
  directed: boolean;
  notes: Message[];
}

export function describe(document: MapDocument, format: string): Description {
  const { map, query, source } = document;
  if (map.kind !== 'graph') throw new Problem('graph.notGrid', { format });
  const { nodes, edges, tables, positions } = map;
  const ids = nodeIds(map);
  const all = edgeIds(map);
  const open = all.filter((id) => !(edges.flags[id] & CLOSED));
  // The order of a file's edges cannot express every order of neighbours.
  const ranked = open.some((id) => edges.fromRank[id] !== id || edges.toRank[id] !== id);
  const goals = new Set(query.goals);
  const role = (id: number): Pairs => {
    const roles = [id === query.start && 'start', goals.has(id) && 'goal'].filter(Boolean);
    return roles.length > 0 ? [['role', roles.join(' ')]] : [];
  };
  const keepsGoals = tables.every(({ name, goals: own, values }) => {
    const filled = new Map(ids.map((id) => [id, values.get(id) ?? 0]));
    const read = new Set(tableGoals(name, filled, query.goals));
    return read.size === own.length && own.every((goal) => read.has(goal));
  });
  return {
    positions,
    attributes: [['positions', positions], ...(source?.credit ? ([['credit', source.credit]] as Pairs) : [])],
    nodes: ids.map((id) => ({
      name: nodes.name[id]!,
      point: [nodes.x[id], nodes.y[id]],
      attributes: [
        ...role(id),
        ...tables.map(({ name, values }): Pairs[0] => [tableAttribute(name), values.get(id) ?? 0]),
      ],
    })),
    edges: open.map((id) => ({
      from: nodes.name[edges.from[id]]!,
      to: nodes.name[edges.to[id]]!,
      twoWay: (edges.flags[id] & TWO_WAY) !== 0,
      cost: edgeCost(map, id),
      attributes: ranked
        ? [
            ['from_rank', edges.fromRank[id]],
            ['to_rank', edges.toRank[id]],
          ]
        : [],
    })),
    directed: open.some((id) => !(edges.flags[id] & TWO_WAY)),
    notes: [
      ...losses({
        'lost.closed': open.length < all.length,
        'lost.traffic': all.some((id) => edges.speed[id] !== 0 || edges.congestion[id] !== 1),
        'lost.tableGoals': !keepsGoals,
      }),
      ...documentLosses(document),
    ],
  };
}

/** A name is never changed to fit a format. */
export function checkCharacters(text: string, forbidden: RegExp, format: string): void {
  if (forbidden.test(text))
    throw new Problem('graph.character', { name: excerpt(JSON.stringify(text)), format });
}
