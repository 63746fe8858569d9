import { adjacency, type Adjacency } from '../maps/adjacency';
import { travelCost } from '../maps/distance';
import type { Edit } from '../maps/edits';
import { CLOSED, getEdge, type Graph } from '../maps/graph';
import type { Sensor } from './sensor';

/** Knows every node and edge, but sees closures and congestion only within so many edges, in either direction. */
export class GraphSensor implements Sensor {
  readonly belief: Graph;
  private readonly nodes = new Set<number>();
  private readonly edges = new Set<number>();
  private touching: Adjacency | null = null;
  private behind = false;

  constructor(
    private readonly truth: Graph,
    private readonly range: number,
  ) {
    this.belief = structuredClone(truth);
    const { length, flags, congestion } = this.belief.edges;
    congestion.fill(1);
    for (let id = 0; id < length; id++)
      if (flags[id] & CLOSED && !this.mustStayClosed(id)) flags[id] &= ~CLOSED;
  }

  tell(edit: Edit): Edit[] {
    if (edit.type === 'node') this.touching = null;
    if (edit.type !== 'edge') return [edit];
    const { id, edge } = edit;
    const believed = getEdge(this.belief, id);
    const isSame = believed !== null && believed.from === edge?.from && believed.to === edge.to;
    this.behind = true;
    if (!isSame) {
      this.touching = null;
      this.edges.delete(id);
    }
    if (!edge) return [edit];
    const known = this.edges.has(id) ? believed! : { closed: false, congestion: 1 };
    const closed = known.closed || (edge.closed && this.mustStayClosed(id));
    return [{ ...edit, edge: { ...edge, closed, congestion: known.congestion } }];
  }

  sense(position: number, fresh: number[]): Edit[] {
    const { first, edge, neighbour } = (this.touching ??= adjacency(this.truth, 'touching'));
    const depths = new Map([[position, 0]]);
    const inRange = new Set<number>();
    for (const [node, depth] of depths) {
      if (!this.nodes.has(node)) fresh.push(node);
      this.nodes.add(node);
      if (depth > 0 && depth + 1 > this.range) continue;
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        inRange.add(edge[arc]);
        this.edges.add(edge[arc]);
        if (!depths.has(neighbour[arc])) depths.set(neighbour[arc], depth + 1);
      }
    }
    return this.corrections(inRange);
  }

  catchUp(): Edit[] {
    if (!this.behind) return [];
    this.behind = false;
    return this.corrections(this.edges);
  }

  private corrections(ids: Set<number>): Edit[] {
    const [real, believed] = [this.truth.edges, this.belief.edges];
    const edits: Edit[] = [];
    for (const id of ids) {
      if (real.flags[id] !== believed.flags[id] || real.congestion[id] !== believed.congestion[id])
        edits.push({ type: 'edge', id, edge: getEdge(this.truth, id) });
    }
    return edits;
  }

  /** Taking an edge of no cost for open would make the search unavailable. */
  private mustStayClosed(id: number): boolean {
    return travelCost(this.truth, id) === 0;
  }
}
