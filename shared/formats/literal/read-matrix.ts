import { Problem } from '../../locales/problem';
import { edgeIds, TWO_WAY } from '../../maps/graph';
import type { Choices } from '../choices';
import { countNote, namesNote } from '../summary';
import { addArcs, type Arc } from './arcs';
import type { Binding } from './bindings';
import { askTwoWay, NamedGraph } from './named-graph';
import { isNodeList } from './roles';
import { cellNumber } from './rows';
import { isList, type List } from './values';

export const isNoEdge = (cost?: number): boolean => cost === 0 || cost === -1 || cost === Infinity;

/** A list of as many different names as the matrix has rows. */
export function findLabels(bindings: Binding[], size: number): Binding | undefined {
  return bindings.find((binding) => {
    const { value } = binding;
    if (!isNodeList(binding) || !isList(value) || value.items.length !== size) return false;
    return value.items.every((item) => typeof item === 'string') && new Set(value.items).size === size;
  });
}

export function readMatrix(rows: List[], labels: Binding | undefined, choices: Choices): NamedGraph {
  const [{ items, line }] = rows;
  if (items.length !== rows.length)
    throw new Problem('literal.notSquare', { line, rows: rows.length, columns: items.length });
  const named = new NamedGraph();
  const names = labels ? ((labels.value as List).items as string[]) : rows.map((_, row) => String(row));
  for (const name of names) named.node(name);

  const seen = { above: false, below: false, infinite: false, zeros: 0 };
  const lists = rows.map(({ items, line }, from) => {
    const arcs: Arc[] = [];
    items.forEach((item, to) => {
      const cost = cellNumber(item);
      if (!isNoEdge(cost)) {
        arcs.push({ to, cost: named.cost(cost ?? item, line, from, to) });
        if (to !== from) seen[to > from ? 'above' : 'below'] = true;
      } else if (to !== from) {
        if (cost === 0) seen.zeros++;
        else seen.infinite = true;
      }
    });
    return arcs;
  });
  const triangular = seen.above !== seen.below;
  const { graph, notes } = named;
  addArcs(graph, triangular && askTwoWay(choices, true) ? mirrored(lists) : lists, false);

  const unmatched = triangular ? [] : edgeIds(graph).filter((id) => !(graph.edges.flags[id] & TWO_WAY));
  const arrow = (id: number): string => `${names[graph.edges.from[id]]} → ${names[graph.edges.to[id]]}`;
  notes.push(
    { key: triangular ? 'read.literalTriangle' : 'read.literalMatrix' },
    // Six names are enough for the list to end in dots.
    ...namesNote('literal.unmatched', unmatched.slice(0, 6).map(arrow), { total: unmatched.length }),
    ...countNote('literal.zeros', seen.infinite ? seen.zeros : 0),
  );
  return named;
}

/** The whole matrix that a triangle stands for, so that neighbours come in the same order. */
function mirrored(lists: Arc[][]): Arc[][] {
  const whole = lists.map((): Arc[] => []);
  lists.forEach((arcs, from) => {
    for (const arc of arcs) {
      whole[from].push(arc);
      if (arc.to !== from) whole[arc.to].push({ to: from, cost: arc.cost });
    }
  });
  return whole;
}
