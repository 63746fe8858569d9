import type { AnyMap } from '../maps/document';
import type { Edit } from '../maps/edits';
import type { EdgeSheet } from './edge-sheet';
import type { Figure } from './figures';
import { GraphGeometry, USUAL_EDGE } from './graph-geometry';
import { graphScene } from './graph-scene';
import { cellCentre, gridScene } from './grid-scene';
import { GridTiles } from './grid-tiles';
import type { Showing } from './showing';
import { fitted, type Box, type Camera, type Margins, type Point, type Size } from './view';

/** Turns a map, and a search on it, into figures. It keeps what it can between pictures. */
export class MapScene {
  readonly parts: GraphGeometry | GridTiles;
  private readonly sheets = new Map<string, EdgeSheet>();
  private readonly panes: GridTiles[] = [];

  constructor(readonly map: AnyMap) {
    this.parts = map.kind === 'graph' ? new GraphGeometry(map) : new GridTiles(map);
  }

  /** The scene for the map as it is after an edit: this one, unless the whole map was replaced. */
  edited(map: AnyMap, edit: Edit): MapScene {
    if (map !== this.map) return new MapScene(map);
    const { parts } = this;
    if (parts instanceof GraphGeometry) parts.edited(edit);
    else if (edit.type === 'cells') for (const tiles of [parts, ...this.panes]) tiles?.touchRuns(edit.runs);
    return this;
  }

  draw(showing: Showing): Figure[] {
    const { parts } = this;
    if (parts instanceof GraphGeometry) return graphScene(parts, showing, this.sheets);
    return gridScene(
      showing.pane ? (this.panes[showing.pane - 1] ??= new GridTiles(parts.grid)) : parts,
      showing,
    );
  }

  /** Where a node or a cell is in the world. */
  at(place: number): Point {
    return this.parts instanceof GraphGeometry ? this.parts.at(place) : cellCentre(this.parts.grid, place);
  }

  bounds(): Box {
    const { parts } = this;
    return parts instanceof GraphGeometry
      ? parts.bounds()
      : { x: 0, y: 0, width: parts.grid.width, height: parts.grid.height };
  }

  /** The scale that counts as 100%: a comfortable size for reading and editing. */
  get naturalScale(): number {
    return this.parts instanceof GraphGeometry ? USUAL_EDGE / this.parts.spacing : 32;
  }

  /** The whole map within the margins. A graph gets more, for its labels. */
  fit(screen: Size, { left, right, top, bottom }: Margins): Camera {
    if (!(this.parts instanceof GraphGeometry))
      return fitted(this.bounds(), screen, { left, right, top, bottom }, 110);
    this.parts.measure();
    const margins = { left: left + 56, right: right + 84, top: top + 36, bottom: bottom + 36 };
    return fitted(
      this.bounds(),
      screen,
      margins,
      this.naturalScale * (this.parts.graph.edges.length ? 1.8 : 1),
    );
  }
}
