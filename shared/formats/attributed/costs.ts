import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { Choices } from '../choices';
import { countNote, namesNote } from '../summary';
import { excerpt, nameList } from '../text';
import { attribute, attributeNames, type AttributedGraph, type FileEdge } from './model';
import { numberOf, toNumber } from './numbers';

const NONE = 'none';
/** Numbers that identify, order or draw an edge. */
const NEVER_COST =
  /^(?:none|key|(?:osm|edge[ _]?|_)?id|(?:from|to)_rank|[rgb]|color|(?:pen)?width|minlen|layer|(?:arrow|font|labelfont)size|label(?:angle|distance))$/;

/** A label is free text: it is a cost only where it happens to be a number. */
const isLabel = (name: string): boolean => name.endsWith('label');

export interface Costs {
  /** By edge; null where the file gives none. */
  costs: (number | null)[];
  notes: Message[];
}

export function readCosts(file: AttributedGraph, choices: Choices, toScale: boolean): Costs {
  const { edges, costNames } = file;
  const columns = attributeNames(edges, (name) => !NEVER_COST.test(name)).map((name) => survey(edges, name));
  // A `weight` that holds no number is a mistake to report, and must not pass for an unweighted graph.
  const usable = columns.filter(
    ({ name, numbers, filled }) => numbers > 0 || (filled > 0 && costNames.includes(name) && !isLabel(name)),
  );
  const numeric = usable.filter(({ numbers, filled }) => numbers * 2 > filled);
  // The fullest comes first: a drawing with every cost in a label may use `weight` to straighten a few edges.
  const likely = usable
    .filter(
      (column) => costNames.includes(column.name) && (!isLabel(column.name) || numeric.includes(column)),
    )
    .sort((a, b) => b.filled - a.filled || costNames.indexOf(a.name) - costNames.indexOf(b.name))
    .map(({ name }) => name);
  const unknown = likely.length > 0 ? [] : numeric.map(({ name }) => name);
  const name = choices.one(
    'cost',
    [
      ...usable.map(({ name }) => ({ value: name })),
      { value: NONE, label: { key: toScale ? 'option.edgeLength' : 'option.noCost' } },
    ],
    likely[0] ?? unknown[0] ?? NONE,
    unknown.length > 0 ? { key: 'graph.whichCost', values: { names: nameList(unknown) } } : undefined,
  );

  if (name === NONE) {
    const notes: Message[] =
      edges.length > 0 ? [{ key: toScale ? 'read.lengthCosts' : 'read.unitEdges' }] : [];
    if (columns.some((column) => isLabel(column.name) && column.filled > 0))
      notes.push({ key: 'graph.labelsIgnored' });
    return { costs: edges.map(() => null), notes };
  }
  const costs = edges.map((edge) => costOf(file, edge, name));
  const differs = (other: string): boolean =>
    edges.some((edge, i) => {
      const text = attribute(edge, other);
      return text !== undefined && toNumber(text) !== costs[i];
    });
  return {
    costs,
    notes: [
      { key: 'read.costFrom', values: { name: excerpt(name) } },
      ...countNote(
        toScale ? 'graph.costIsLength' : 'graph.costIsOne',
        costs.filter((c) => c === null).length,
      ),
      ...countNote('literal.infinite', costs.filter((cost) => cost === Infinity).length),
      ...namesNote(
        'graph.otherCosts',
        likely.filter((other) => other !== name && differs(other)),
      ),
    ],
  };
}

function survey(edges: FileEdge[], name: string): { name: string; filled: number; numbers: number } {
  let filled = 0;
  let numbers = 0;
  for (const edge of edges) {
    const text = attribute(edge, name);
    if (text === undefined) continue;
    filled++;
    if (!Number.isNaN(toNumber(text))) numbers++;
  }
  return { name, filled, numbers };
}

function costOf({ nodes }: AttributedGraph, edge: FileEdge, name: string): number | null {
  const cost = isLabel(name) ? toNumber(attribute(edge, name) ?? '') : (numberOf(edge, name) ?? NaN);
  if (cost < 0) {
    const [from, to] = [edge.from, edge.to].map((end) => excerpt(nodes[end].id));
    throw new Problem('literal.negativeCost', { line: edge.line, from, to, cost });
  }
  return Number.isNaN(cost) ? null : cost;
}
