import type { Edit } from '../../maps/edits';
import type { Ends } from '../../maps/places';
import type { Engine } from '../engine';
import type { Outcome, Sliced } from '../frontier-search';
import { nameOrder } from '../frontiers/ties';
import { safeHeuristic } from '../heuristics/choices';
import type { Heuristic } from '../heuristics/heuristic';
import type { Space } from '../spaces/space';
import { Estimates, type Touched } from './estimates';
import { IncrementalSearch } from './incremental-search';
import { MapChanges } from './map-changes';
import { refuseZeroCosts } from './zero-cost';

export interface PlannerOptions {
  /** Whether the search is rooted at the goals, so that the start can move without losing it. */
  fromGoals: boolean;
  /** Whether a moved target is followed with km, as in D* Lite, or by making every key again. */
  usesKm: boolean;
}

/** All that the last search was made with. */
interface Basis {
  search: IncrementalSearch;
  roots: number[];
  targets: number[];
  heuristic: Heuristic;
  /** What a grid's costs were rounded to. */
  quantum: number;
}

export function samePlaces(a: number[], b: number[]): boolean {
  return a.length === b.length && a.every((place, i) => place === b[i]);
}

/**
 * Keeps one incremental search in step with an engine's map. It always uses the map's safe heuristic: a table
 * need not be consistent, and landmarks do not outlive an edit.
 */
export class Planner {
  private changes = new MapChanges();
  private estimates = new Estimates(0);
  private basis: Basis | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly options: PlannerOptions,
  ) {}

  /** Whether a cost has changed since the last plan. */
  get outdated(): boolean {
    return this.changes.any;
  }

  /** To be called after each edit, once the engine has been told of it. */
  edited(inverse: Edit): void {
    this.changes.add(this.engine.map, inverse);
  }

  /** Builds what the engine lacks, so that a plan can be timed without it. Throws a Problem if there can be none. */
  *prepare(): Sliced<void> {
    refuseZeroCosts(this.engine);
    for (const reversed of [false, true]) {
      this.space(reversed);
      yield;
    }
    yield* this.heuristic([]);
  }

  /** The best way on the map as it is now. `afresh` says that nothing of the last search could be kept. */
  *plan({ start, goals }: Ends): Sliced<Outcome & { afresh: boolean }> {
    const { engine, basis, changes } = this;
    const { map } = engine;
    refuseZeroCosts(engine);
    const [roots, targets] = this.options.fromGoals ? [goals, [start]] : [[start], goals];
    const heuristic = yield* this.heuristic(targets);
    const quantum = map.kind === 'grid' ? engine.gridMoves(map).quantum : 0;
    const afresh = !basis || changes.sweeping || basis.quantum !== quantum || !samePlaces(basis.roots, roots);
    const search = afresh ? this.begin(roots, targets, heuristic) : basis.search;
    // If this work is given up half done, the next plan begins afresh.
    this.basis = null;
    this.changes = new MapChanges();
    if (!afresh) {
      search.changeSpace(this.space(false), this.space(true));
      const keepsKeys = this.options.usesKm || samePlaces(basis.targets, targets);
      if (keepsKeys && basis.targets.length === 1 && targets.length === 1 && (yield* this.hasScaleOf(basis)))
        search.moveTarget(targets[0], heuristic);
      else yield* search.rekey(targets, heuristic);
      yield* changes.visit(map, (place) => search.reconsider(place));
    }
    const outcome = yield* search.run();
    this.basis = { search, roots, targets, heuristic, quantum };
    return { ...outcome, afresh };
  }

  /** The places that plans have written to since the last call. */
  takeTouched(): Touched {
    return this.estimates.takeTouched();
  }

  private begin(roots: number[], targets: number[], heuristic: Heuristic): IncrementalSearch {
    const { map } = this.engine;
    const space = this.space(false);
    if (this.estimates.slotOf.length !== space.size) this.estimates = new Estimates(space.size);
    return new IncrementalSearch({
      estimates: this.estimates.clear(),
      space,
      heuristic,
      roots,
      targets,
      fromGoals: this.options.fromGoals,
      higherGFirst: map.kind === 'grid',
      byName: nameOrder(map),
      listener: null,
    });
  }

  /** The heuristic is a fixed distance times a scale, so any one estimate above 0 tells the scale. */
  private *hasScaleOf({ roots, targets, heuristic }: Basis): Sliced<boolean> {
    const before = heuristic.estimate(roots[0]);
    return before > 0 && before === (yield* this.heuristic(targets)).estimate(roots[0]);
  }

  private space(reversed: boolean): Space {
    return this.engine.space('listed', this.options.fromGoals !== reversed, false);
  }

  private heuristic(targets: number[]): Sliced<Heuristic> {
    const { engine, options } = this;
    return engine.heuristic(safeHeuristic(engine.map), targets, { backwards: options.fromGoals });
  }
}
