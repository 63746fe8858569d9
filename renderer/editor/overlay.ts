import type { Translate } from '#shared/locales/translate';
import { mark, polyline, type Figure } from '#shared/scene/figures';
import { edgeFigures } from '#shared/scene/graph-scene';
import type { Theme } from '#shared/scene/theme';
import { toScreen, type Box, type View } from '#shared/scene/view';
import type { Editor } from './editor';
import { cellUnder } from './tools/picking';

export function boxOnScreen(view: View, box: Box): Box {
  return { ...toScreen(view, box), width: box.width * view.scale, height: box.height * view.scale };
}

/** What the editor draws over the map: the selection, the gesture's preview and the cell under the pointer. */
export function overlayFigures(editor: Editor, theme: Theme, t: Translate): Figure[] {
  const { view, selection, preview, hover, tool } = editor.state;
  const outline = { stroke: theme.selection, strokeWidth: 2 };
  const figures: Figure[] = [];
  if (selection.nodes.size + selection.edges.size > 0) {
    const { geometry } = editor;
    const radius = geometry.radius(view.scale);
    const centres = [...selection.nodes].flatMap((node) => Object.values(toScreen(view, geometry.at(node))));
    figures.push(
      ...edgeFigures(geometry, view, [...selection.edges], theme.selectionSoft, Math.min(11, radius)).slice(
        0,
        1,
      ),
      { kind: 'marks', shape: 'circle', radius: radius + 2, centres, ...outline, fill: theme.selectionSoft },
    );
  } else if (
    editor.document.map.kind === 'grid' &&
    hover &&
    tool !== 'hand' &&
    cellUnder(editor, hover) !== null
  ) {
    const cell = { x: Math.floor(hover.x), y: Math.floor(hover.y), width: 1, height: 1 };
    figures.push({ kind: 'rectangle', ...boxOnScreen(view, cell), ...outline });
  }
  if (preview?.kind === 'box')
    figures.push({
      kind: 'rectangle',
      ...boxOnScreen(view, preview.box),
      ...outline,
      strokeWidth: 1,
      fill: theme.selectionSoft,
    });
  if (preview?.kind === 'link') {
    const [from, to] = [toScreen(view, preview.from), toScreen(view, preview.to)];
    figures.push(
      { kind: 'lines', points: polyline([from, to]), ...outline, dash: [6, 6] },
      mark('circle', to, 4, { fill: theme.selection }),
    );
    if (preview.says)
      figures.push({
        kind: 'text',
        x: to.x,
        y: to.y - 28,
        text: t(preview.says),
        size: 12,
        bold: true,
        colour: theme.selection,
        align: 'center',
        halo: theme.canvas,
      });
  }
  return figures;
}
