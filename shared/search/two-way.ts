import type { Engine } from './engine';
import type { FrontierSearch, Outcome, Sliced } from './frontier-search';
import type { KeyedFrontier } from './frontiers/frontier';
import { Step, type Listener } from './listener';
import type { Route } from './spaces/space';
import type { Task, Workspace } from './workspace';

export const TWO_WAY_CHOICES = { goalTest: [], pruning: [], duplicates: [] };

interface Policy {
  isOver(): boolean;
  /** Asked after each expansion. */
  changesSide(side: FrontierSearch, other: FrontierSearch): boolean;
}

/** One search from the start, one from the goals along reversed edges, and the best place where they meet. */
export class TwoWaySearch {
  readonly sides: FrontierSearch[];
  best = Infinity;
  private meeting = -1;
  private readonly workspaces: Workspace[];
  /** For each side and place, its best entry's edge and parent branch. */
  private readonly links: Int32Array[];

  constructor(
    private readonly task: Task,
    engine: Engine,
  ) {
    this.workspaces = [engine.workspace, engine.backwardWorkspace];
    this.links = engine.derive('links', () => [0, 1].map(() => new Int32Array(2 * task.space.size)));
    const tasks = [task, task.backward!];
    // Neither side has a goal of its own: it is the meeting that ends the search.
    this.sides = tasks.map((each, side) =>
      this.workspaces[side].assemble({ ...each, goals: [], listener: this.listener(side, each.listener) }),
    );
    this.sides.forEach((search, side) => search.begin(tasks[side].starts));
  }

  lowestKey(side: number): number {
    return (this.sides[side].parts.frontier as KeyedFrontier).lowestKey();
  }

  cannotImprove(lowerBound: number): boolean {
    return this.best < Infinity && lowerBound * this.task.space.slack >= this.best;
  }

  *run(policy: Policy): Sliced<Outcome> {
    let [side, other] = this.sides;
    let status = null;
    for (let steps = 1; !status && !policy.isOver(); steps++) {
      const before = side.expanded;
      status = side.advance(1);
      if (side.expanded > before && policy.changesSide(side, other)) [side, other] = [other, side];
      if (steps % 2048 === 0) yield;
    }
    const work = { expanded: side.expanded + other.expanded, generated: side.generated + other.generated };
    if (status === 'limit') return { status, route: null, raise: 'budget', ...work };
    if (this.meeting < 0) return { status: 'no-path', route: null, raise: null, ...work };
    this.task.listener?.took(Step.Meet, -1);
    return { status: 'found', route: this.route(), raise: null, ...work };
  }

  private route(): Route {
    const { meeting, links } = this;
    const [out, back] = this.workspaces.map(({ tree }, side) =>
      tree.routeTo(meeting, links[side][2 * meeting], links[side][2 * meeting + 1]),
    );
    return {
      places: out.places.concat(back.places.reverse().slice(1)),
      edges: out.edges.concat(back.edges.reverse()),
    };
  }

  private listener(side: number, recorder: Listener | null): Listener {
    const { tree } = this.workspaces[side];
    const links = this.links[side];
    const across = this.workspaces[1 - side].reachedPlaces(this.task.space.size);
    return {
      took: (step, entry) => recorder?.took(step, entry),
      bound() {},
      generated: (entry, place, edge, g, h) => {
        recorder?.generated(entry, place, edge, g, h);
        links[2 * place] = edge;
        links[2 * place + 1] = tree.parent[entry];
        const through = g + across.costOf(place);
        if (!(through * this.task.space.slack < this.best)) return;
        [this.best, this.meeting] = [through, place];
        recorder?.bound(through, place);
      },
    };
  }
}
