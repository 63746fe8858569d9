import { eachRun, type CellBox, type Runs } from '../../maps/cell-runs';
import { hasBody } from '../../maps/clearance';
import type { AnyMap } from '../../maps/document';
import type { Edit } from '../../maps/edits';
import { getEdge, getNode, type Graph, type GraphEdge } from '../../maps/graph';
import { cellPoint, type Grid } from '../../maps/grid';
import type { Sliced } from '../frontier-search';

const TRAVELLED = ['from', 'to', 'cost', 'twoWay', 'closed', 'speed', 'congestion'] as const;

function isSameWay(a: GraphEdge | null, b: GraphEdge | null): boolean {
  return TRAVELLED.every((key) => a?.[key] === b?.[key]);
}

function differs<T extends object>(now: T, before: Partial<T>, keys: (keyof T)[]): boolean {
  return keys.some((key) => key in before && before[key] !== now[key]);
}

/** What a series of edits has done to the costs on a map. An edit that changes no cost leaves no mark. */
export class MapChanges {
  /** The change is not local, and nothing of an earlier search can be kept. */
  sweeping = false;
  private readonly nodes = new Set<number>();
  private boxes: CellBox[] = [];
  private area = 0;

  get any(): boolean {
    return this.sweeping || this.nodes.size > 0 || this.boxes.length > 0;
  }

  /** Given the map as it is after an edit, and the edit's inverse. */
  add(map: AnyMap, inverse: Edit): void {
    if (inverse.type === 'document') this.sweeping ||= inverse.set.map !== undefined;
    else if (map.kind === 'graph') this.addToGraph(map, inverse);
    else if (inverse.type === 'cells') this.addCells(map, inverse.runs);
    else if (inverse.type === 'grid') {
      const repriced = inverse.set.palette?.some(
        (before, i) => i < map.palette.length && differs(map.palette[i], before, ['cost', 'passable']),
      );
      this.sweeping ||= repriced || differs<Grid>(map, inverse.set, ['moves', 'diagonal', 'radius']);
    }
  }

  /** Visits both ends of every move that may have changed, some more than once. Pauses as it goes. */
  *visit(map: AnyMap, visit: (place: number) => void): Sliced<void> {
    let visited = 0;
    for (const node of this.nodes) {
      visit(node);
      if (++visited % 4096 === 0) yield;
    }
    if (map.kind === 'graph') return;
    for (const box of this.boxes) {
      for (let y = box.y; y < box.y + box.height; y++) {
        for (let x = box.x; x < box.x + box.width; x++) {
          visit(y * map.width + x);
          if (++visited % 4096 === 0) yield;
        }
      }
    }
  }

  private addToGraph(graph: Graph, inverse: Edit): void {
    if (inverse.type === 'graph') {
      this.sweeping ||= differs<Graph>(graph, inverse.set, ['positions', 'objective']);
    } else if (inverse.type === 'node') {
      const [before, now] = [inverse.node, getNode(graph, inverse.id)];
      this.sweeping ||=
        before && now ? graph.positions !== 'schematic' && differs(now, before, ['x', 'y']) : before !== now;
    } else if (inverse.type === 'edge') {
      const now = getEdge(graph, inverse.id);
      if (isSameWay(now, inverse.edge)) return;
      for (const edge of [inverse.edge, now]) if (edge) this.nodes.add(edge.from).add(edge.to);
    }
  }

  private addCells(grid: Grid, before: Runs): void {
    const { width, height, cells } = grid;
    // A cell bears on the moves between its neighbours, and on those of every cell from which it keeps a body.
    const margin = 1 + (hasBody(grid) ? Math.ceil(grid.radius - 0.5) : 0);
    eachRun(before, (first, length, terrain) => {
      if (this.area >= cells.length) return;
      if (cells.subarray(first, first + length).every((now) => now === terrain)) return;
      const [left, row] = cellPoint(grid, first);
      const [x, y] = [Math.max(0, left - margin), Math.max(0, row - margin)];
      const box = {
        x,
        y,
        width: Math.min(width, left + length + margin) - x,
        height: Math.min(height, row + 1 + margin) - y,
      };
      this.boxes.push(box);
      this.area += box.width * box.height;
      if (this.area >= cells.length) this.boxes = [{ x: 0, y: 0, width, height }];
    });
  }
}
