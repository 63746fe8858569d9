import { Problem } from '#shared/locales/problem';
import type { Message, MessageKey } from '#shared/locales/translate';
import type { MapDocument, Query } from '#shared/maps/document';
import { applyEdit, type Edit } from '#shared/maps/edits';
import type { Graph } from '#shared/maps/graph';
import { WALL, type Grid } from '#shared/maps/grid';
import type { GraphGeometry } from '#shared/scene/graph-geometry';
import { MapScene } from '#shared/scene/map-scene';
import {
  toWorld,
  zoomedAt,
  type Box,
  type Camera,
  type Point,
  type Size,
  type View,
} from '#shared/scene/view';
import { heuristicChoices } from '#shared/search/heuristics/choices';
import type { SearchSettings } from '#shared/search/settings';
import { History } from './history';
import { NO_SELECTION, withoutDeleted, type Selection } from './selection';
import { FIRST_TOOL, TOOLS, type ToolId } from './tools/catalogue';
import { pan } from './tools/hand';
import { selectionAt } from './tools/picking';
import type { Gesture, Pointer, Press, Tool } from './tools/tool';

/** What a gesture shows before it has changed anything, in the world's units. */
export type Preview =
  | { kind: 'box'; box: Box }
  | { kind: 'link'; from: Point; to: Point; says?: MessageKey }
  | { kind: 'guides'; from: Point[]; to: Point };

/** A name or a cost that is being typed in place. For something just made, typing ends the same gesture. */
export type Typing = { kind: 'node' | 'edge'; id: number; fresh?: boolean };

/** All that the interface shows of an editor, besides the document. Replaced whole on each change. */
export interface EditorState {
  view: View;
  tool: ToolId;
  /** The palette entry that the drawing tools paint. */
  terrain: number;
  brushSize: number;
  snaps: boolean;
  selection: Selection;
  preview: Preview | null;
  typing: Typing | null;
  /** Where the pointer is in the world, while it is over the map. */
  hover: Point | null;
  gesturing: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface EditorListener {
  edited(edit: Edit): void;
  changed(): void;
  refused(problem: Problem): void;
  /** Something that an edit did besides what was asked. */
  noted(message: Message): void;
}

/** Clear of the toolbar at the left and the legend below. */
export const FIT_MARGINS = {
  graph: { left: 72, right: 24, top: 24, bottom: 68 },
  grid: { left: 72, right: 24, top: 62, bottom: 68 },
};

const PANE_MARGINS = {
  graph: { left: -14, right: -36, top: -12, bottom: -2 },
  grid: { left: 4, right: 4, top: 4, bottom: 4 },
};

/** A document being edited. It knows nothing of the DOM: tools and tests drive it with pointers. */
export class Editor {
  readonly history = new History((edit) => this.apply(edit));
  scene: MapScene;
  state: EditorState;
  /** In place of the chosen tool. */
  onlyTool: Tool | null = null;
  private tiled = false;
  private gesture: Gesture | null = null;
  private grouping = false;
  /** To go back to if the gesture is given up. */
  private selectionBefore = NO_SELECTION;
  /** True until the user moves the camera or edits: a fitted map stays fitted as the window changes. */
  private followsWindow = true;

  constructor(
    readonly document: MapDocument,
    readonly listener: EditorListener,
  ) {
    this.scene = new MapScene(document.map);
    this.state = {
      view: { x: 0, y: 0, scale: 1, width: 0, height: 0, pixelRatio: 1 },
      tool: FIRST_TOOL[document.map.kind],
      terrain: WALL,
      brushSize: 1,
      snaps: false,
      selection: NO_SELECTION,
      preview: null,
      typing: null,
      hover: null,
      gesturing: false,
      canUndo: false,
      canRedo: false,
    };
  }

  /** For code that runs on one kind of map only. */
  get graph(): Graph {
    return this.document.map as Graph;
  }

  get geometry(): GraphGeometry {
    return this.scene.parts as GraphGeometry;
  }

  get grid(): Grid {
    return this.document.map as Grid;
  }

  get gesturing(): boolean {
    return this.gesture !== null;
  }

  get tool(): Tool {
    return this.onlyTool ?? TOOLS[this.state.tool][this.document.map.kind]!;
  }

  update(change: Partial<EditorState> = {}): void {
    const { canUndo, canRedo } = this.history;
    const { map } = this.document;
    this.state = { ...this.state, ...change, canUndo, canRedo, gesturing: this.gesturing };
    if (map.kind === 'grid' && this.state.terrain >= map.palette.length) this.state.terrain = WALL;
    this.listener.changed();
  }

  /** One undo step; or, during a gesture, a part of that gesture's step. */
  change(edits: Edit[]): void {
    try {
      for (const edit of edits) this.history.record(edit);
    } catch (error) {
      this.history.rollBack();
      if (!(error instanceof Problem)) throw error;
      this.refuse(error);
    }
    if (!this.gesture && !this.grouping) this.history.commit();
    this.update({ selection: withoutDeleted(this.state.selection, this.document.map) });
  }

  /** Makes one undo step of several changes; none of them stays if `changes` throws. */
  together(changes: () => void): void {
    this.grouping = true;
    try {
      changes();
    } catch (error) {
      this.history.rollBack();
      throw error;
    } finally {
      this.grouping = false;
      this.change([]);
    }
  }

  refuse(problem: Problem): void {
    this.listener.refused(problem);
  }

  setQuery(change: Partial<Query>): void {
    const query = { ...this.document.query, ...change };
    if (JSON.stringify(query) === JSON.stringify(this.document.query)) return;
    // A table that was chosen by name serves its own goals only.
    const { map, search } = this.document;
    const outgrown =
      search.heuristic.startsWith('table:') &&
      !heuristicChoices(map, query.goals).some((id) => id === search.heuristic);
    this.change([
      { type: 'document', set: outgrown ? { query, search: { ...search, heuristic: 'auto' } } : { query } },
    ]);
  }

  setSearch(change: Partial<SearchSettings>): void {
    this.change([{ type: 'document', set: { search: { ...this.document.search, ...change } } }]);
  }

  undo(): void {
    this.travel(() => this.history.undo());
  }

  redo(): void {
    this.travel(() => this.history.redo());
  }

  /** Undoes the last step, and leaves nothing to redo. */
  takeBack(): void {
    this.history.reopen();
    this.history.rollBack();
    this.settle();
  }

  useTool(tool: ToolId): void {
    this.update({
      tool,
      selection: tool === 'select' || tool === 'hand' ? this.state.selection : NO_SELECTION,
    });
  }

  useTerrain(terrain: number): void {
    this.update({ terrain, tool: TOOLS[this.state.tool].paints ? this.state.tool : 'brush' });
  }

  deselect(): void {
    this.update({ selection: NO_SELECTION });
  }

  pointerDown(press: Press, pans = false): void {
    if (this.gesture) return;
    // A tool may edit as it begins, and that belongs to the gesture's step too.
    this.gesture = {};
    this.selectionBefore = this.state.selection;
    this.gesture = pans ? pan(this, this.locate(press)) : this.tool.down(this, this.locate(press));
    this.update();
  }

  pointerMove(press: Press): void {
    this.gesture?.move?.(this.locate(press));
    this.update({ hover: this.locate(press).world });
  }

  pointerUp(press: Press): void {
    this.gesture?.up?.(this.locate(press));
    this.gesture = null;
    this.history.commit();
    this.update({ preview: null });
  }

  /** Selects what is under the pointer, unless it is part of the selection already. */
  selectUnder(press: Press): void {
    this.update({ selection: selectionAt(this, this.locate(press).world) });
  }

  doubleClick(press: Press): void {
    this.tool.double?.(this, this.locate(press));
  }

  /** Gives up the gesture in progress, and all that it changed. False if there is none. */
  cancel(): boolean {
    if (!this.gesture) return false;
    this.gesture = null;
    this.history.rollBack();
    this.update({ selection: this.selectionBefore, preview: null });
    return true;
  }

  /** `tiled` says that the map is shown in several panes of this size, which no control covers. */
  resize(size: Size & { pixelRatio: number }, tiled = false): void {
    if (tiled !== this.tiled) [this.tiled, this.followsWindow] = [tiled, true];
    this.update({ view: { ...this.state.view, ...size } });
    if (this.followsWindow) this.fit();
  }

  fit(): void {
    this.look(
      this.scene.fit(
        this.state.view,
        this.tiled ? PANE_MARGINS[this.document.map.kind] : FIT_MARGINS[this.document.map.kind],
      ),
    );
    this.followsWindow = true;
  }

  look(camera: Partial<Camera>): void {
    this.followsWindow = false;
    this.update({ view: { ...this.state.view, ...camera } });
  }

  zoom(factor: number, pivot?: Point): void {
    const { view } = this.state;
    const natural = this.scene.naturalScale;
    const scale = Math.max(Math.min(natural / 5000, view.scale), Math.min(natural * 50, view.scale * factor));
    this.look(zoomedAt(view, pivot ?? { x: view.width / 2, y: view.height / 2 }, scale));
  }

  private locate(press: Press): Pointer {
    return { ...press, world: toWorld(this.state.view, press) };
  }

  /** Undoing a layout or a crop would otherwise leave the camera looking at nothing. */
  private travel(move: () => void): void {
    const [scene, before] = [this.scene, this.followsWindow];
    move();
    if (this.scene !== scene && before) this.fit();
    this.settle();
  }

  private settle(): void {
    const { map } = this.document;
    this.update({
      selection: map.kind === 'grid' ? NO_SELECTION : withoutDeleted(this.state.selection, map),
      preview: null,
      typing: null,
    });
  }

  private apply(edit: Edit): Edit {
    const inverse = applyEdit(this.document, edit);
    this.scene = this.scene.edited(this.document.map, edit);
    if (edit.type === 'node') this.followsWindow = false;
    this.listener.edited(edit);
    return inverse;
  }
}
