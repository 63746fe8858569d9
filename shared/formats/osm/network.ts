import type { Message } from '../../locales/translate';
import { withRoom } from '../../maps/columns';
import { addEdge, addNode, emptyGraph, type Graph } from '../../maps/graph';
import { checkGraphSize } from '../../maps/limits';
import { countNote } from '../summary';
import type { Speeds } from './road-rules';

const ABSENT = -1;

/**
 * Gathers nodes and roads in any order. Most nodes belong to no road, which is not known until the end,
 * so they are kept as bare numbers and only the roads' own are indexed.
 */
export class Network {
  /** Id, longitude and latitude of each node. */
  private points = new Float64Array();
  private pointsEnd = 0;
  /** For the id of each node on a road, where it is in `points`. */
  private readonly places = new Map<number, number>();
  private readonly barriers = new Set<number>();
  private readonly roads: (Speeds & { ids: number[] })[] = [];
  private segments = 0;

  addPoint(id: number, longitude: number, latitude: number): void {
    this.points = withRoom(this.points, this.pointsEnd + 3);
    this.points[this.pointsEnd++] = id;
    this.points[this.pointsEnd++] = longitude;
    this.points[this.pointsEnd++] = latitude;
  }

  addBarrier(id: number): void {
    this.barriers.add(id);
  }

  addRoad(ids: number[], speeds: Speeds): void {
    if (ids.length < 2) return;
    this.segments += ids.length - 1;
    for (const id of ids) checkGraphSize(this.places.set(id, ABSENT).size, this.segments);
    this.roads.push({ ids, ...speeds });
  }

  build(): { graph: Graph; notes: Message[] } {
    const { points, places, barriers } = this;
    for (let at = 0; at < this.pointsEnd; at += 3) if (places.has(points[at])) places.set(points[at], at);

    const graph = emptyGraph('geographic');
    const nodes = new Int32Array(this.pointsEnd / 3).fill(ABSENT);
    const nodeAt = (at: number): number => {
      if (nodes[at / 3] === ABSENT)
        nodes[at / 3] = addNode(graph, { name: String(points[at]), x: points[at + 1], y: points[at + 2] });
      return nodes[at / 3];
    };
    let [cutRoads, closedEdges] = [0, 0];
    const join = (from: number, to: number, speed: number, twoWay: boolean, closed: boolean): void => {
      addEdge(graph, from, to, { speed, twoWay, closed });
      if (closed) closedEdges++;
    };
    for (const { ids, forward, backward } of this.roads) {
      const ats = ids.map((id) => places.get(id)!);
      if (ats.includes(ABSENT)) cutRoads++;
      for (let i = 1; i < ats.length; i++) {
        if (ats[i - 1] === ABSENT || ats[i] === ABSENT || ats[i - 1] === ats[i]) continue;
        const [from, to] = [nodeAt(ats[i - 1]), nodeAt(ats[i])];
        const closed = barriers.has(ids[i - 1]) || barriers.has(ids[i]);
        // An edge has one speed, so a road with a different one each way needs two.
        if (forward) join(from, to, forward, forward === backward, closed);
        if (backward && backward !== forward) join(to, from, backward, false, closed);
      }
    }
    return {
      graph,
      notes: [...countNote('read.osm.barriers', closedEdges), ...countNote('osm.cutRoads', cutRoads)],
    };
  }
}
