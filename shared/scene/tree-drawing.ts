import { hierarchy, tree } from 'd3-hierarchy';
import { formatCost, formatCount } from '../locales/numbers';
import type { Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { placeName } from '../maps/places';
import { Step } from '../search/listener';
import { Mark, type Cursor } from '../trace/cursor';
import { keyOf } from '../trace/frontier-order';
import type { Branch } from '../trace/search-tree';
import { cutToFit, textWidth, type Drawing, type Figure } from './figures';
import { nodePaint } from './marks';
import type { Theme } from './theme';
import type { Box } from './view';

export interface TreeDrawing extends Drawing {
  boxes: (Box & { branch: Branch })[];
}

const HEIGHT = 34;
const LEVEL = 64;
const GAP = 6;
const MARGIN = 22;

/** How an entry stands by now. One that was replaced or skipped is drawn like one that was cut off. */
function markOf(cursor: Cursor, entry: number): Mark {
  const { trace } = cursor;
  const step = cursor.leftAt(entry);
  const back = trace.sideOf(entry) === 1;
  if (step === Infinity) return back ? Mark.FrontierBack : Mark.Frontier;
  const done =
    cursor.expandedAt(entry) === step ||
    (trace.kindOf(step) === Step.Goal && trace.columns.taken[step] === entry);
  return !done ? Mark.Cut : back ? Mark.ExpandedBack : Mark.Expanded;
}

/** From the top down, as the textbooks draw it. Each box has a name and the number that the search goes by. */
export function treeDrawing(
  roots: Branch[],
  cursor: Cursor,
  map: AnyMap,
  theme: Theme,
  t: Translate,
): TreeDrawing {
  const { trace, current } = cursor;
  const name = (entry: number): string => cutToFit(placeName(map, trace.placeOf(entry)), 12, 96);
  const number = (entry: number): string => formatCost(keyOf(trace, entry) ?? trace.gOf(entry));
  const widthOf = ({ entry }: Branch): number =>
    Math.max(22, textWidth(name(entry), 12), textWidth(number(entry), 11)) + 12;
  const forest = hierarchy<Branch>({ entry: -1, children: roots, folded: 0, above: 0 });
  const nodes = tree<Branch>()
    .nodeSize([1, LEVEL])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + (a.parent === b.parent ? GAP : 2 * GAP))(
      forest,
    )
    .descendants()
    .slice(1);
  const left = Math.min(...nodes.map(({ x, data }) => x - widthOf(data) / 2)) - GAP;
  const boxOf = ({ x, y, data }: (typeof nodes)[number]): TreeDrawing['boxes'][number] => ({
    branch: data,
    x: x - left - widthOf(data) / 2,
    y: y - LEVEL + MARGIN,
    width: widthOf(data),
    height: HEIGHT,
  });
  const boxes = nodes.map(boxOf);
  const onPath = new Set<number>();
  for (let node = nodes.find(({ data }) => data.entry === current) ?? null; node; node = node.parent)
    onPath.add(node.data.entry);

  const links = nodes
    .filter(({ depth }) => depth > 1)
    .map((node): Figure => {
      const [above, below] = [boxOf(node.parent!), boxOf(node)];
      const bold = onPath.has(node.data.entry);
      return {
        kind: 'lines',
        points: [above.x + above.width / 2, above.y + HEIGHT, below.x + below.width / 2, below.y],
        stroke: bold ? theme.path : theme.edge,
        strokeWidth: bold ? 3 : 1.5,
      };
    });
  const figures = boxes.flatMap(({ branch: { entry, folded, above }, ...box }): Figure[] => {
    const mark = markOf(cursor, entry);
    const paint = entry === current ? { fill: theme.accent } : { ...nodePaint(mark, theme, 6) };
    const colour = entry === current ? theme.onAccent : mark === Mark.Cut ? theme.muted : theme.text;
    const words = (text: string, y: number, style: object): Figure[] =>
      text
        ? [
            {
              kind: 'text',
              text,
              x: box.x + box.width / 2,
              y: box.y + y,
              size: 11,
              colour,
              align: 'center',
              ...style,
            },
          ]
        : [];
    const aside = { colour: theme.muted, halo: theme.panel };
    return [
      { kind: 'rectangle', ...box, corner: 8, ...paint },
      ...words(name(entry), 11, { size: 12, bold: true }),
      ...words(number(entry), 24, {}),
      ...words(folded ? `+${formatCount(folded)}` : '', HEIGHT + 9, aside),
      ...words(above ? t('tree.above', { count: above }) : '', -10, aside),
    ];
  });
  return {
    width: Math.ceil(Math.max(...boxes.map(({ x, width }) => x + width)) + GAP),
    height: Math.max(...boxes.map(({ y }) => y)) + HEIGHT + MARGIN,
    figures: [...links, ...figures],
    boxes,
  };
}
