import type { Translate } from '#shared/locales/translate';
import { mark, polyline, type Figure } from '#shared/scene/figures';
import { edgeFigures } from '#shared/scene/graph-scene';
import type { Theme } from '#shared/scene/theme';
import { boxOnScreen, toScreen, type Point, type View } from '#shared/scene/view';
import type { Editor, Preview } from './editor';
import { brushSpans, cellOf } from './grid-shapes';
import { TOOLS } from './tools/catalogue';
import { cellUnder } from './tools/picking';

/** What the editor draws over the map: the selection, the gesture's preview and the brush under the pointer. */
export function overlayFigures(editor: Editor, theme: Theme, t: Translate): Figure[] {
  const { view, selection, preview, hover, tool, brushSize } = editor.state;
  const outline = { stroke: theme.selection, strokeWidth: 2 };
  const figures: Figure[] = [];
  if (selection.cells)
    figures.push({
      kind: 'rectangle',
      ...boxOnScreen(view, selection.cells.box),
      ...outline,
      dash: [6, 5],
      fill: theme.selectionSoft,
    });
  if (selection.nodes.size + selection.edges.size > 0) {
    const { geometry } = editor;
    const radius = geometry.radius(view.scale);
    const crowd = selection.nodes.size > 2000;
    const centres = [...selection.nodes].flatMap((node) => Object.values(toScreen(view, geometry.at(node))));
    figures.push(
      edgeFigures(
        geometry,
        view,
        Int32Array.from(selection.edges),
        crowd ? theme.selection : theme.selectionSoft,
        crowd ? 1 : Math.max(3, Math.min(11, radius)),
      )[0],
      {
        kind: 'marks',
        shape: 'circle',
        centres,
        ...(crowd
          ? { radius: 1, fill: theme.selection }
          : { radius: radius + 2, ...outline, fill: theme.selectionSoft }),
      },
    );
  }
  if (editor.document.map.kind === 'grid' && hover && tool !== 'hand' && cellUnder(editor, hover) !== null) {
    figures.push({
      kind: 'lines',
      points: brushOutline(view, cellOf(hover), TOOLS[tool].sized && !editor.onlyTool ? brushSize : 1),
      ...outline,
    });
  }
  return preview ? [...figures, ...previewFigures(preview, view, theme, t)] : figures;
}

function brushOutline(view: View, cell: Point, size: number): number[] {
  const spans = brushSpans(size);
  const side = (end: 1 | 2): Point[] =>
    spans.flatMap((span) =>
      [0, 1].map((down) => ({ x: cell.x + span[end] + end - 1, y: cell.y + span[0] + down })),
    );
  const left = side(1);
  return polyline([...left, ...side(2).reverse(), left[0]].map((point) => toScreen(view, point)));
}

function previewFigures(preview: Preview, view: View, theme: Theme, t: Translate): Figure[] {
  const stroke = theme.selection;
  if (preview.kind === 'box')
    return [{ kind: 'rectangle', ...boxOnScreen(view, preview.box), stroke, fill: theme.selectionSoft }];
  const to = toScreen(view, preview.to);
  if (preview.kind === 'guides')
    return preview.from.map((from) => ({
      kind: 'lines',
      points: polyline([toScreen(view, from), to]),
      stroke,
      dash: [3, 4],
    }));
  return [
    {
      kind: 'lines',
      points: polyline([toScreen(view, preview.from), to]),
      stroke,
      strokeWidth: 2,
      dash: [6, 6],
    },
    mark('circle', to, 4, { fill: stroke }),
    {
      kind: 'text',
      x: to.x,
      y: to.y - 28,
      text: preview.says ? t(preview.says) : '',
      size: 12,
      bold: true,
      colour: stroke,
      align: 'center',
      halo: theme.canvas,
    },
  ];
}
