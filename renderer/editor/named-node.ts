import { Problem } from '#shared/locales/problem';
import { edgeNear, nodeNear } from '#shared/scene/graph-culling';
import { contains, visibleBox } from '#shared/scene/view';
import type { Editor } from './editor';
import { addNodeAt } from './tools/graph-drawing';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The node of this name. If there is none, it is added at a free spot near another node, or mid-view. */
export function namedNode(editor: Editor, text: string, near: number | null): number {
  const name = text.trim();
  if (name === '') throw new Problem('edit.emptyName');
  const { graph, geometry } = editor;
  if (graph.nodes.name.includes(name)) return graph.nodes.name.indexOf(name);
  const centre = near === null ? editor.state.view : geometry.at(near);
  for (let turn = 0; ; turn++) {
    const reach = geometry.spacing * (1 + turn / 20);
    const point = {
      x: centre.x + reach * Math.cos(turn * GOLDEN_ANGLE),
      y: centre.y + reach * Math.sin(turn * GOLDEN_ANGLE),
    };
    if (
      nodeNear(geometry, point, geometry.spacing * 0.8) !== null ||
      edgeNear(geometry, point, 30 / geometry.spacing) !== null
    )
      continue;
    const node = addNodeAt(editor, point, name);
    if (!contains(visibleBox(editor.state.view, -40), point)) editor.fit();
    return node;
  }
}
