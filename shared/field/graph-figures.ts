import type { Graph } from '../maps/graph';
import { arrowhead } from '../scene/annotations';
import { polyline, type Figure } from '../scene/figures';
import { nodesIn } from '../scene/graph-culling';
import { along, GraphGeometry } from '../scene/graph-geometry';
import type { Theme } from '../scene/theme';
import { distance, toScreen, visibleBox, type View } from '../scene/view';
import { NO_MOVE, type Field } from './field';
import { across } from './route';

const MOST_NODES = 1500;
/** In screen pixels. */
const SHORTEST_EDGE = 12;

/** An arrowhead on the edge by which each node is left, near the node: the middle is for the edge's cost. */
export class GraphFigures {
  private readonly geometry: GraphGeometry;

  constructor(
    private readonly field: Field,
    graph: Graph,
  ) {
    this.geometry = new GraphGeometry(graph);
  }

  draw(view: View, theme: Theme): Figure[] {
    const { geometry } = this;
    const { edges } = geometry.graph;
    const nodes = nodesIn(geometry, visibleBox(view, 40));
    if (nodes.length > MOST_NODES) return [];
    const radius = geometry.radius(view.scale);
    const points: number[] = [];
    for (const node of nodes) {
      const edge = this.field.next[node];
      if (edge === NO_MOVE || across(edges, node, edge) < 0) continue;
      const curve = geometry.curve(edge, view.scale).map((point) => toScreen(view, point));
      if (edges.from[edge] !== node) curve.reverse();
      const length = distance(curve[0], curve.at(-1)!);
      if (length < SHORTEST_EDGE) continue;
      const size = Math.min(Math.max(6, 0.7 * radius), length / 3);
      const gap = Math.min(radius + 1, length / 3);
      polyline(arrowhead(along(curve, gap / length), along(curve, (gap + size) / length)), points);
    }
    return [{ kind: 'lines', points, fill: theme.text }];
  }
}
