import { cellsIn } from '#shared/maps/cell-runs';
import { edgeCost } from '#shared/maps/distance';
import type { Edit } from '#shared/maps/edits';
import { edgeIds, getEdge, type GraphEdge, type Positions } from '#shared/maps/graph';
import { WALL, type Terrain } from '#shared/maps/grid';
import { MAX_TERRAINS } from '#shared/maps/limits';
import { unusedName } from '#shared/maps/names';
import { Problem } from '#shared/locales/problem';
import type { Point } from '#shared/scene/view';
import type { Editor } from './editor';
import { putDown } from './grid-edits';
import { cellOf } from './grid-shapes';
import { selectionOf } from './selection';

/** A piece of a map, apart from any map. Nodes lie around 0,0 in units of the map's spacing. */
export type Clip =
  | {
      kind: 'graph';
      positions: Positions;
      nodes: (Point & { name: string })[];
      edges: (GraphEdge & { length: number })[];
    }
  | { kind: 'grid'; width: number; height: number; cells: Uint16Array; palette: Terrain[] };

/** The selected cells; or the selected nodes, the ends of selected edges, and all the edges among them. */
export function copy(editor: Editor): Clip {
  const { selection } = editor.state;
  if (selection.cells) {
    const { box } = selection.cells;
    return {
      kind: 'grid',
      width: box.width,
      height: box.height,
      cells: cellsIn(editor.grid, box),
      palette: editor.grid.palette,
    };
  }
  const { graph, geometry } = editor;
  const { from, to } = graph.edges;
  const ids = [
    ...new Set([...selection.nodes, ...[...selection.edges].flatMap((edge) => [from[edge], to[edge]])]),
  ].sort((a, b) => a - b);
  const index = new Map(ids.map((node, i) => [node, i]));
  const { x, y, width, height } = geometry.bounds(ids);
  return {
    kind: 'graph',
    positions: graph.positions,
    nodes: ids.map((node) => ({
      name: graph.nodes.name[node]!,
      x: (geometry.x[node] - x - width / 2) / geometry.spacing,
      y: (geometry.y[node] - y - height / 2) / geometry.spacing,
    })),
    edges: edgeIds(graph)
      .filter((edge) => index.has(from[edge]) && index.has(to[edge]))
      .map((edge) => ({
        ...getEdge(graph, edge)!,
        from: index.get(from[edge])!,
        to: index.get(to[edge])!,
        length: edgeCost(graph, edge),
      })),
  };
}

/** Puts a clip down with its middle at a point of the world, and selects it. */
export function paste(editor: Editor, clip: Clip, at: Point): void {
  if (clip.kind !== editor.document.map.kind)
    return editor.refuse(new Problem(`edit.pasteInto.${clip.kind}`));
  if (clip.kind === 'grid') return pasteCells(editor, clip, at);
  const { graph, geometry } = editor;
  const [firstNode, firstEdge] = [graph.nodes.name.length, graph.edges.length];
  const taken = new Set(graph.nodes.name);
  const nodes = clip.nodes.map(({ name: wanted, x, y }, i): Edit => {
    const name = unusedName(wanted, taken);
    taken.add(name);
    return {
      type: 'node',
      id: firstNode + i,
      node: {
        name,
        ...geometry.positionOf({ x: at.x + x * geometry.spacing, y: at.y + y * geometry.spacing }),
      },
    };
  });
  // A cost that was never typed would mean something else among other positions.
  const edges = clip.edges.map(({ length, ...edge }, i): Edit => {
    const cost = clip.positions === graph.positions ? edge.cost : length;
    return {
      type: 'edge',
      id: firstEdge + i,
      edge: { ...edge, cost, from: firstNode + edge.from, to: firstNode + edge.to },
    };
  });
  editor.update({
    selection: selectionOf(
      nodes.map((_, i) => firstNode + i),
      edges.map((_, i) => firstEdge + i),
    ),
    tool: 'select',
  });
  editor.change([...nodes, ...edges]);
}

/** Terrains that the map lacks join its palette. */
function pasteCells(
  editor: Editor,
  { width, height, cells, palette: theirs }: Clip & { kind: 'grid' },
  at: Point,
): void {
  const { grid } = editor;
  const palette = [...grid.palette];
  const identity = ({ name, colour, cost, passable }: Terrain): string =>
    JSON.stringify([name, colour, cost, passable]);
  const known = new Map(palette.map((terrain, index) => [identity(terrain), index]));
  const ours = new Map(
    [...new Set(cells)].map((index) => [
      index,
      index === WALL ? WALL : (known.get(identity(theirs[index])) ?? palette.push(theirs[index]) - 1),
    ]),
  );
  if (palette.length > MAX_TERRAINS) return editor.refuse(new Problem('limit.terrains'));
  const corner = cellOf({ x: at.x - (width - 1) / 2, y: at.y - (height - 1) / 2 });
  const box = {
    x: Math.max(0, Math.min(grid.width - width, corner.x)),
    y: Math.max(0, Math.min(grid.height - height, corner.y)),
    width,
    height,
  };
  editor.useTool('select');
  editor.together(() => {
    if (palette.length > grid.palette.length) editor.change([{ type: 'grid', set: { palette } }]);
    putDown(
      editor,
      box,
      cells.map((index) => ours.get(index)!),
    );
  });
}
