import { lowestPace } from '../maps/distance';
import type { AnyMap } from '../maps/document';
import { changesMap, type Edit } from '../maps/edits';
import type { Grid } from '../maps/grid';
import type { MapFacts } from './algorithms/algorithm';
import type { Sliced } from './frontier-search';
import type { ChosenHeuristic } from './heuristics/choices';
import { costPerDistance, GraphDistance, type Metric } from './heuristics/graph-distance';
import { GridDistance, gridFormula, type PlaneMetric } from './heuristics/grid-distance';
import { nearestOf, tableHeuristic, ZERO, type Heuristic } from './heuristics/heuristic';
import { buildLandmarks, gridFloor, Landmarks, type LandmarkTables } from './heuristics/landmarks';
import { learnedHeuristic } from './heuristics/learned/estimate';
import { exactGraph } from './heuristics/learned/exact-graph';
import { fit } from './heuristics/learned/fit';
import { USUAL_SEED, type Model, type ModelState } from './heuristics/learned/model';
import { validityFor, type Validity } from './heuristics/learned/validity';
import type { Rules } from './settings';
import { GraphSpace } from './spaces/graph-space';
import { GridMoves } from './spaces/grid-moves';
import { GridSpace } from './spaces/grid-space';
import { JumpSpace } from './spaces/jump-space';
import { JumpTable } from './spaces/jump-table';
import type { Space } from './spaces/space';
import { Workspace } from './workspace';

/** All that is derived from one map and kept between queries. It serves one search at a time. */
export class Engine {
  readonly workspace = new Workspace();
  readonly backwardWorkspace = new Workspace();
  private moves: GridMoves | null = null;
  private readonly derived = new Map<string, unknown>();
  /** Unlike what is derived, it outlives the edits that leave it true. */
  private learned: { model: Model; revision: number; survives: Validity } | null = null;
  private revision = 0;

  constructor(public map: AnyMap) {}

  /** To be called after each edit, with the map as it is now and the edit's inverse. */
  edited(map: AnyMap, inverse: Edit): void {
    if (!changesMap(inverse)) return;
    if (map !== this.map) this.learned = null;
    this.map = map;
    this.revision++;
    this.derived.clear();
    if (inverse.type === 'cells') this.moves?.update(inverse.runs);
    else this.moves = null;
    if (!this.learned?.survives(inverse)) this.learned = null;
  }

  /** A model that an edit has made stale is dropped, and so is `absent`. */
  modelState(): ModelState {
    if (!this.learned) return 'absent';
    return this.learned.revision === this.revision ? 'fresh' : 'kept';
  }

  /** Trains the `learned` heuristic's model, in place of any other. An edit between slices starts it again. */
  *learn(seed: number, progress: (share: number) => void = () => {}): Sliced<Model> {
    this.learned = null;
    for (;;) {
      const { map, revision } = this;
      const fitting = fit(map.kind === 'graph' ? new Engine(exactGraph(map)) : this, seed, progress);
      for (; revision === this.revision; yield) {
        const { done, value: model } = fitting.next();
        if (!done) continue;
        this.learned = { model, revision, survives: validityFor(this) };
        return model;
      }
    }
  }

  /** Builds something from the map once, and again after an edit. */
  derive<T>(key: string, build: () => T): T {
    if (!this.derived.has(key)) this.derived.set(key, build());
    return this.derived.get(key) as T;
  }

  gridMoves(grid: Grid): GridMoves {
    return (this.moves ??= new GridMoves(grid));
  }

  space(order: Rules['neighbours'], backwards: boolean, freshOnly: boolean): Space {
    const { map } = this;
    if (map.kind === 'graph')
      return this.derive(`${order} ${backwards}`, () => new GraphSpace(map, order, backwards));
    return this.derive(
      `${order} ${backwards} ${freshOnly}`,
      () => new GridSpace(this.gridMoves(map), order, backwards, freshOnly),
    );
  }

  jumpSpace(goals: number[]): Space {
    const moves = this.gridMoves(this.map as Grid);
    return this.derive('jumps', () => new JumpSpace(moves, new JumpTable(moves))).towards(goals);
  }

  facts(): MapFacts {
    const { map } = this;
    return map.kind === 'graph'
      ? { kind: 'graph' }
      : { kind: 'grid', evenTerrain: this.gridMoves(map).uniform };
  }

  /** `backwards` estimates the cost from the goals instead of to them. */
  *heuristic(
    id: ChosenHeuristic,
    goals: number[],
    { backwards = false, anyAngle = false } = {},
  ): Sliced<Heuristic> {
    const { map } = this;
    if (id === 'zero') return ZERO;
    if (id === 'landmarks') {
      if (!this.derived.has(id)) this.derived.set(id, yield* buildLandmarks(this));
      const floor = yield* gridFloor(this, goals);
      return new Landmarks(this.derived.get(id) as LandmarkTables, goals, backwards, floor);
    }
    if (id === 'learned') {
      const model = this.learned?.model ?? (yield* this.learn(USUAL_SEED));
      const each: Heuristic[] = [];
      for (const goal of goals) {
        each.push(learnedHeuristic(model, goal, backwards, yield* gridFloor(this, [goal])));
        if (each.length % 32 === 0) yield;
      }
      return nearestOf(each);
    }
    if (map.kind === 'grid')
      return new GridDistance(gridFormula(this.gridMoves(map), id as PlaneMetric, goals, anyAngle));
    const table = map.tables.find(({ name }) => `table:${name}` === id);
    if (table)
      return tableHeuristic(
        table.values,
        this.derive('pace', () => lowestPace(map)),
      );
    const metric = id as Metric;
    const scale = this.derive(metric, () => costPerDistance(map, metric));
    return new GraphDistance(map, metric, scale, goals);
  }
}
