import { cutOff, EMPTY, type Frontier } from './frontiers/frontier';
import type { Heuristic } from './heuristics/heuristic';
import { Step, type Listener } from './listener';
import type { Pruning } from './pruning';
import type { NumberName } from './settings';
import { NO_EDGE, type Route, type Space } from './spaces/space';
import { NO_PARENT, type Tree } from './tree';

export type Status = 'found' | 'no-path' | 'limit';

export interface Outcome {
  status: Status;
  route: Route | null;
  /** The number to raise if the search stopped short because of it. */
  raise: NumberName | null;
  expanded: number;
  /** Entries put in the frontier, the start included. */
  generated: number;
}

/** Work that pauses often, so that whoever drives it can report on it or give it up. */
export type Sliced<T> = Generator<void, T, void>;

export function finish<T>(work: Sliced<T>): T {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

export interface SearchParts {
  space: Space;
  heuristic: Heuristic;
  frontier: Frontier;
  pruning: Pruning;
  tree: Tree;
  listener: Listener | null;
  goals: number[];
  testsOnGeneration: boolean;
  depthFirst: boolean;
  /** False where a duplicate has left the frontier already, as far as the user can see. */
  showsSkips: boolean;
  /** The most expansions, and the most entries in the frontier, before it ends with `limit`. */
  maxExpanded: number;
  maxFrontier: number;
}

const SLICE = 2048;

/** The one search loop: take an entry, test it, expand it. Its parts make it BFS, A* or any other. */
export class FrontierSearch {
  expanded = 0;
  generated = 0;
  /** The way to the goal that was found last. */
  route: Route | null = null;
  routeCost = Infinity;
  /** Entries cut off in this iteration. */
  cuts = 0;
  private readonly firstGoal: number;
  private readonly goals: Set<number> | null;

  constructor(readonly parts: SearchParts) {
    this.firstGoal = parts.goals[0] ?? -1;
    this.goals = parts.goals.length > 1 ? new Set(parts.goals) : null;
  }

  begin(starts: number[]): void {
    const { pruning, tree, heuristic, frontier, listener } = this.parts;
    for (const start of starts) {
      pruning.admits(start, 0, 0);
      const entry = tree.add(start, NO_EDGE, NO_PARENT, 0);
      const h = heuristic.estimate(start);
      frontier.add(entry, 0, h);
      listener?.generated(entry, start, NO_EDGE, 0, h);
      this.generated++;
    }
  }

  /** The next iteration, once the frontier is empty. */
  restart(starts: number[], bound: number): void {
    this.cuts = 0;
    this.parts.listener?.took(Step.Begin, -1);
    this.begin(starts);
    this.parts.listener?.bound(bound);
  }

  *run(): Sliced<Outcome> {
    for (;;) {
      const status = this.advance(SLICE);
      const { route, expanded, generated } = this;
      if (status) return { status, route, raise: status === 'limit' ? 'budget' : null, expanded, generated };
      yield;
    }
  }

  isGoal(place: number): boolean {
    return place === this.firstGoal || (this.goals !== null && this.goals.has(place));
  }

  /** Takes up to `steps` entries. Returns null if the search has not ended by then. */
  advance(steps: number): Status | null {
    const { space, heuristic, frontier, pruning, tree, listener } = this.parts;
    const { testsOnGeneration, depthFirst, showsSkips, maxExpanded, maxFrontier } = this.parts;
    const { target, cost, edge } = space;
    if (tree.slots > maxFrontier) return 'limit';

    for (; steps > 0; steps--) {
      const entry = frontier.take();
      if (entry < 0) {
        if (entry === EMPTY) return 'no-path';
        this.cut(cutOff(entry));
        continue;
      }
      const place = tree.place[entry];
      const g = tree.g[entry];
      if (!pruning.claims(entry, place, g)) {
        if (showsSkips) listener?.took(Step.Skip, entry);
        tree.release(entry);
        continue;
      }
      if (this.isGoal(place)) return this.arrive(entry);
      if (this.expanded >= maxExpanded) return 'limit';

      const expansion = ++this.expanded;
      listener?.took(Step.Expand, entry);
      const via = tree.edge[entry];
      const parent = tree.branch(entry, place, via, depthFirst);
      const end = space.open(place, via);
      const base = space.base;
      for (let i = space.begin; i < end; i++) {
        const neighbour = base + target[i];
        const throughHere = g + cost[i];
        if (!pruning.admits(neighbour, throughHere, expansion)) continue;
        const child = tree.add(neighbour, edge[i], parent, throughHere);
        const h = heuristic.estimate(neighbour);
        this.generated++;
        listener?.generated(child, neighbour, edge[i], throughHere, h);
        if (testsOnGeneration && this.isGoal(neighbour)) return this.arrive(child);
        frontier.add(child, throughHere, h);
      }
    }
    return null;
  }

  private cut(entry: number): void {
    const { tree, pruning, listener } = this.parts;
    listener?.took(Step.Cut, entry);
    pruning.dropped(tree.place[entry]);
    tree.release(entry);
    this.cuts++;
  }

  private arrive(entry: number): Status {
    const { tree, listener } = this.parts;
    listener?.took(Step.Goal, entry);
    this.route = tree.route(entry);
    this.routeCost = tree.g[entry];
    tree.release(entry);
    return 'found';
  }
}
