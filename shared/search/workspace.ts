import type { AnyMap } from '../maps/document';
import { FrontierSearch } from './frontier-search';
import { Beam } from './frontiers/beam';
import { Buckets } from './frontiers/buckets';
import { Calendar } from './frontiers/calendar';
import type { Frontier, Order } from './frontiers/frontier';
import { Heap } from './frontiers/heap';
import { Queue } from './frontiers/queue';
import { sortByH } from './frontiers/sort-by-h';
import { Stack, type Bound } from './frontiers/stack';
import { nameOrder, tieBreaker, type Comparison } from './frontiers/ties';
import { GridDistance } from './heuristics/grid-distance';
import type { Heuristic } from './heuristics/heuristic';
import type { Listener } from './listener';
import { PathPlaces, ReachedPlaces, remembersPlaces, replacesDuplicates } from './pruning';
import type { Rules } from './settings';
import type { Space } from './spaces/space';
import { Tree } from './tree';

/** One search, in one direction, with every choice made. */
export interface Task {
  map: AnyMap;
  space: Space;
  heuristic: Heuristic;
  order: Order;
  rules: Rules;
  /** Several only for a search that sets out from the goals. */
  starts: number[];
  goals: number[];
  listener: Listener | null;
  /** For a two-way search: the other side, which heads for the start. */
  backward?: Task;
}

/** About a gigabyte of frontier. Only a tree search can get there. */
const MAX_FRONTIER = 2 ** 24;

/** The memory of one search, reused by the next: nothing is allocated or cleared in proportion to the map. */
export class Workspace {
  readonly tree = new Tree();
  /** V8 throws away the optimised loop when the last object of a shape that it knows is collected. */
  private latest: FrontierSearch | null = null;
  private readonly calendar = new Calendar();
  private reached: ReachedPlaces | null = null;

  /** A search with its start in the frontier. */
  begin(task: Task, bound: Bound | null = null): FrontierSearch {
    const search = this.assemble(task, bound);
    search.begin(task.starts);
    return search;
  }

  /** A search with an empty frontier. Only one that goes depth first can have a bound. */
  assemble(task: Task, bound: Bound | null = null): FrontierSearch {
    const { space, rules, order } = task;
    const depthFirst = order.kind === 'stack';
    const remembers = remembersPlaces(rules);
    this.tree.reset(remembers ? space.size : 0);
    this.latest = new FrontierSearch({
      space,
      heuristic: task.heuristic,
      frontier: this.frontier(task, bound),
      pruning: remembers
        ? this.reachedPlaces(space.size).reset(rules, order, space.slack)
        : new PathPlaces(this.tree, rules.pruning === 'cycles', depthFirst),
      tree: this.tree,
      listener: task.listener,
      goals: task.goals,
      testsOnGeneration: rules.goalTest === 'generation',
      depthFirst,
      showsSkips: !replacesDuplicates(rules),
      // Expanding each place once is never over budget.
      maxExpanded: rules.budget + (remembers ? space.size : 0),
      maxFrontier: remembers ? Infinity : MAX_FRONTIER,
    });
    return this.latest;
  }

  reachedPlaces(size: number): ReachedPlaces {
    if (this.reached?.size !== size) this.reached = new ReachedPlaces(size);
    return this.reached;
  }

  private frontier(task: Task, bound: Bound | null): Frontier {
    const { map, space, heuristic, order, rules } = task;
    const noisy = space.slack !== 1;
    const ties = (byAge: Comparison): Comparison => tieBreaker(rules.ties, this.tree, nameOrder(map), byAge);
    if (order.kind === 'queue') return new Queue();
    if (order.kind === 'stack') return new Stack(bound, order.byH ? sortByH(noisy, ties) : null);
    if (order.kind === 'beam') return new Beam(order.width, sortByH(noisy, ties));

    const exactKeys = !noisy && !(heuristic instanceof GridDistance && heuristic.formula.straightLine);
    const keysRise = exactKeys && heuristic.consistent && order.gWeight === 1 && order.hWeight === 1;
    const firstKey = heuristic.estimate(task.starts[0]);
    const startsLevel =
      firstKey < Infinity && task.starts.every((start) => heuristic.estimate(start) === firstKey);
    if (keysRise && rules.ties === 'newest' && space.dearestStep < Infinity && startsLevel) {
      return new Buckets(this.calendar, firstKey, 2 * space.dearestStep);
    }
    const bucketWidth = order.gWeight === order.hWeight ? space.usualStep / 512 || Infinity : Infinity;
    return new Heap(this.calendar, { ...order, noisy, bucketWidth }, ties);
  }
}
