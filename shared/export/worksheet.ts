import { algorithmName, heuristicName, pathText } from '../analysis/search-names';
import { formatCost } from '../locales/numbers';
import { Problem } from '../locales/problem';
import type { MessageKey, Translate } from '../locales/translate';
import { travelCost } from '../maps/distance';
import type { MapDocument } from '../maps/document';
import { edgeIds, getEdge, nodeIds, type Graph } from '../maps/graph';
import { placeName } from '../maps/places';
import { MapScene } from '../scene/map-scene';
import { ruleChoices } from '../search/rules';
import { RULE_NAMES } from '../search/settings';
import { Engine, finish, prepare, type Result } from '../search/solve';
import { Cursor } from '../trace/cursor';
import type { Trace } from '../trace/trace';
import { mapContent, MOST_RULED, type MapPicture } from './map-content';
import { PAPERS, type Paper } from './paper';
import { poster, USUAL_LOOK, type Poster } from './poster';
import { stepTable } from './step-table';
import { svgFile } from './svg-file';

const MOST_STEPS = 60;
const MOST_NODES = 60;
/** So that the blank table does not give the number of steps away. */
const SPARE_ROWS = 2;

/** About the width of a page between its margins, so that names are printed at their own size. */
const MAP_SIZE = { width: 760, height: 470 };

export interface Worksheet {
  title: string;
  task: string;
  rules: string[];
  /** As SVG. */
  maps: { blank: string; solved: string };
  table: ReturnType<typeof stepTable>;
  blankRows: number;
  answer: { path: string; cost: string };
}

export function worksheet(
  document: MapDocument,
  trace: Trace,
  result: Result,
  paper: Paper,
  t: Translate,
): Worksheet {
  if (trace.lastStep > MOST_STEPS)
    throw new Problem('worksheet.tooLong', { steps: trace.lastStep, most: MOST_STEPS });
  const { map, query, search } = document;
  if (map.kind === 'graph' ? nodeIds(map).length > MOST_NODES : Math.max(map.width, map.height) > MOST_RULED)
    throw new Problem('worksheet.tooLarge', { nodes: MOST_NODES, side: MOST_RULED });
  const { heuristic, rules, start, goals } = trace.header;
  const { task } = finish(prepare(new Engine(map), query, search));
  const cursor = new Cursor(trace);
  cursor.seek(trace.lastStep);
  const picture = (pane: MapPicture['panes'][number]): Poster => {
    const content = mapContent(
      { document, scene: new MapScene(map), panes: [pane], caption: '' },
      PAPERS[paper],
      t,
      2,
    );
    return poster(content, { ...USUAL_LOOK, paper, title: false }, MAP_SIZE);
  };
  const noteOf =
    heuristic === 'zero'
      ? undefined
      : (node: number): string =>
          `h = ${[task, task.backward].flatMap((side) => (side ? formatCost(side.heuristic.estimate(node)) : [])).join(' / ')}`;
  const fact = (name: string, value: string): string => t('worksheet.fact', { name, value });
  const onGrid =
    map.kind === 'grid'
      ? [
          fact(t('query.moves'), t(`moves.${map.moves}`)),
          fact(
            t('worksheet.directions'),
            map.directions.filter((name) => map.moves !== '4' || name.length === 1).join(' '),
          ),
          fact(t('map.coordinates'), t(`coordinates.${map.coordinates}`)),
        ]
      : [];
  // A drawing does not show the order in which a node lists its neighbours, and these searches turn on it.
  const orderMatters =
    map.kind === 'graph' &&
    rules.neighbours !== 'name' &&
    (task.order.kind === 'queue' ||
      task.order.kind === 'stack' ||
      rules.ties === 'oldest' ||
      rules.ties === 'newest');
  const neighbours = (node: number): string => {
    const end = task.space.open(node, -1);
    return `${placeName(map, node)} → ${Array.from(task.space.target.subarray(task.space.begin, end), (to) => placeName(map, to)).join(t('list.separator'))}`;
  };
  const listed = orderMatters
    ? map.nodes.name.flatMap((name, node) =>
        name !== null && task.space.open(node, -1) > task.space.begin + 1 ? neighbours(node) : [],
      )
    : [];
  const blank = picture({ cursor: null, result: null, noteOf });
  return {
    title: document.title,
    task: t('worksheet.task', {
      algorithm: algorithmName(search, t),
      start: placeName(map, start),
      goals: goals.map((goal) => placeName(map, goal)).join(' / '),
    }),
    rules: [
      ...(heuristic === 'zero' ? [] : [fact(t('query.heuristic'), heuristicName(heuristic, t))]),
      ...RULE_NAMES.filter(
        (name) =>
          ruleChoices(search.algorithm, name).length > 0 && (name !== 'neighbours' || listed.length === 0),
      ).map((name) => fact(t(`rule.${name}`), t(`rule.${name}.${rules[name]}` as MessageKey))),
      ...(task.backward ? [t(task.order.kind === 'queue' ? 'worksheet.layers' : 'worksheet.turns')] : []),
      ...(task.backward && noteOf ? [t('worksheet.twoH')] : []),
      ...(trace.fromGoals ? [t('worksheet.backwards')] : []),
      ...onGrid,
      ...(map.kind === 'graph'
        ? crowdedOut(map, blank, noteOf).map(([name, list]) => fact(t(name), list.join('; ')))
        : []),
      ...(listed.length > 0 ? [fact(t('table.neighbours'), listed.join('; '))] : []),
    ],
    maps: { blank: svgFile(blank), solved: svgFile(picture({ cursor, result })) },
    table: stepTable(trace, map, t),
    blankRows: trace.lastStep + 1 + SPARE_ROWS,
    answer:
      result.cost === null
        ? { path: t(`result.${result.status as 'no-path' | 'limit'}`), cost: '–' }
        : { path: pathText(map, result.path), cost: formatCost(result.cost) },
  };
}

/** A crowded drawing leaves labels out, and the task cannot be done without them. These lists stand in. */
function crowdedOut(
  graph: Graph,
  { groups }: Poster,
  noteOf?: (node: number) => string,
): [MessageKey, string[]][] {
  const { figures } = groups.find(({ clip }) => clip)!;
  const [nodes, edges] = [nodeIds(graph), edgeIds(graph)];
  const costs = figures.filter(({ kind }) => kind === 'rectangle').length;
  const notes = figures.filter((figure) => figure.kind === 'text' && !figure.bold).length - costs;
  const lists: [MessageKey, string[]][] = [];
  if (noteOf && notes < nodes.length)
    lists.push(['table.nodes', nodes.map((node) => `${placeName(graph, node)} ${noteOf(node)}`)]);
  const written = (id: number): string => {
    const { from, to, twoWay } = getEdge(graph, id)!;
    return `${placeName(graph, from)} ${twoWay ? '–' : '→'} ${placeName(graph, to)} ${formatCost(travelCost(graph, id))}`;
  };
  if (costs < edges.length)
    lists.push(['table.edges', edges.filter((id) => !getEdge(graph, id)!.closed).map(written)]);
  return lists;
}
