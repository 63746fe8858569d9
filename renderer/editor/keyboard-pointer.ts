import { edgeIds, nodeIds } from '#shared/maps/graph';
import { along } from '#shared/scene/graph-geometry';
import { contains, toScreen, visibleBox, type Point } from '#shared/scene/view';
import type { Editor } from './editor';
import type { Press } from './tools/tool';

/** In screen pixels, where the pointer moves freely over a graph. */
const STRIDE = 24;
const LEAP_CELLS = 10;
const MOST_EDGE_STOPS = 2000;

/** A pointer that the keys move and press, so that every tool works without a mouse. */
export class KeyboardPointer {
  at: Point;

  constructor(private readonly editor: Editor) {
    const { start } = editor.document.query;
    const { x, y } = editor.state.view;
    this.at =
      start !== null
        ? editor.scene.at(start)
        : editor.document.map.kind === 'grid'
          ? { x: 0.5, y: 0.5 }
          : { x, y };
    this.show();
  }

  /** On a grid, by a cell or else ten; on a graph, to the next node or edge that way, or else freely. */
  move(way: Point, otherwise: boolean): void {
    const { map } = this.editor.document;
    const by = (length: number): Point => ({ x: this.at.x + way.x * length, y: this.at.y + way.y * length });
    if (map.kind === 'graph')
      this.at = (otherwise ? null : this.nextStop(way)) ?? by(STRIDE / this.editor.state.view.scale);
    else {
      const { x, y } = by(otherwise ? LEAP_CELLS : 1);
      this.at = {
        x: Math.max(0.5, Math.min(map.width - 0.5, x)),
        y: Math.max(0.5, Math.min(map.height - 0.5, y)),
      };
    }
    this.show();
  }

  /** Begins a drag, or ends the one that is under way. */
  toggleHold(shift: boolean): void {
    if (this.editor.gesturing) this.editor.pointerUp(this.press(shift));
    else this.editor.pointerDown(this.press(shift));
  }

  click(shift: boolean): void {
    if (!this.editor.gesturing) this.editor.pointerDown(this.press(shift));
    this.editor.pointerUp(this.press(shift));
  }

  private press(shift = false): Press {
    return { ...toScreen(this.editor.state.view, this.at), shift, alt: false };
  }

  private show(): void {
    const { editor, at } = this;
    if (!contains(visibleBox(editor.state.view, -30), at)) editor.look(at);
    editor.pointerMove(this.press());
  }

  /** The nearest, where being off to the side counts double. Only a tool that can act on edges stops at them. */
  private nextStop(way: Point): Point | null {
    const { graph, geometry, state, gesturing, onlyTool } = this.editor;
    const takesEdges =
      !gesturing &&
      !onlyTool &&
      (state.tool === 'select' || state.tool === 'eraser') &&
      graph.edges.length <= MOST_EDGE_STOPS;
    const stops = [
      ...nodeIds(graph).map((node) => geometry.at(node)),
      ...(takesEdges ? edgeIds(graph) : []).map((edge) => along(geometry.curve(edge, state.view.scale), 0.5)),
    ];
    let [best, least]: [Point | null, number] = [null, Infinity];
    for (const stop of stops) {
      const [dx, dy] = [stop.x - this.at.x, stop.y - this.at.y];
      const ahead = dx * way.x + dy * way.y;
      const away = ahead + 2 * Math.abs(dx * way.y - dy * way.x);
      if (ahead > 1e-9 && away < least) [best, least] = [stop, away];
    }
    return best;
  }
}
