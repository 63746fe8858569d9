import { describeError, Problem } from '../locales/problem';
import type { Message } from '../locales/translate';
import { pathCost } from '../maps/distance';
import { newDocument, type AnyMap, type MapDocument } from '../maps/document';
import { applyEdit, changesMap, type Edit } from '../maps/edits';
import { placeCount, placeName, type Ends } from '../maps/places';
import type { Sliced } from '../search/frontier-search';
import { safeHeuristic } from '../search/heuristics/choices';
import { samePlaces } from '../search/incremental/planner';
import { defaultSettings } from '../search/settings';
import { SAME_COST, solve, timed } from '../search/solve';
import { walkingCost } from '../search/spaces/grid-space';
import type { Route } from '../search/spaces/space';
import { Knowledge } from './knowledge';
import { liveEdits } from './live-edits';
import type { Repair, ReplanSettings, Tick, Work } from './tick';

type Plan = NonNullable<Tick['plan']>;

const NO_WAY: Plan = { places: [], edges: [], cost: null };
const NO_WORK = { expanded: 0, ms: 0, afresh: false };

function exists(map: AnyMap, place: number | null): place is number {
  return place !== null && place < placeCount(map) && (map.kind === 'grid' || map.nodes.name[place] !== null);
}

function keepsPlaces(before: AnyMap, after: AnyMap): boolean {
  if (before.kind === 'graph' || after.kind === 'graph') return before.kind === after.kind;
  return before.width === after.width && before.height === after.height;
}

function priced(map: AnyMap, { places, edges }: Route): Route & { cost: number } {
  if (map.kind === 'grid') return { places, edges: [], cost: walkingCost(map, places) };
  return { places, edges, cost: pathCost(map, edges) };
}

/** An agent that walks to the nearest goal on a changing map, and repairs its search as it learns of changes. */
export class Replanner {
  private readonly truth: MapDocument;
  private knowledge: Knowledge;
  private position: number | null = null;
  private plan = NO_WAY;
  /** How many moves of the plan have been made, and what the rest will cost. */
  private along = 0;
  private costLeft = 0;
  private reason: Message | null = null;
  /** Whether the ends, or anything else that the planner does not watch, call for a new plan. */
  private due = true;
  private begun = false;
  private trail = { edges: [] as number[], cost: 0, objective: '' };
  /** Searching that no tick has reported yet. */
  private work = NO_WORK;

  constructor(
    document: MapDocument,
    private readonly settings: ReplanSettings,
  ) {
    this.truth = newDocument('', structuredClone(document.map), structuredClone(document.query));
    this.knowledge = new Knowledge(this.truth.map, settings);
  }

  /**
   * Applies the edits, walks until `moves` are made or a repair is due, and repairs. The first tick only plans.
   * Each tick must be run to its end before the next.
   */
  *tick(edits: Edit[], moves: number): Sliced<Tick> {
    const { placed, forgot } = this.apply(edits);
    if (placed) this.trail = { edges: [], cost: 0, objective: this.trail.objective };
    const sensed: number[] = [];
    if (this.position !== null) this.knowledge.sense(this.position, sensed);
    const walked = yield* this.walk(moves, sensed);

    this.account(walked);

    let repair: Repair | null = null;
    let plan: Plan | null = null;
    if (this.mustRepair || (this.reason && this.knowledge.catchUp())) {
      const [before, costLeft] = [this.rest(Infinity), this.costLeft];
      repair = yield* this.repair();
      const holds =
        !placed &&
        samePlaces(before.places, this.plan.places) &&
        samePlaces(before.edges, this.plan.edges) &&
        Math.abs(costLeft - this.costLeft) <= costLeft * SAME_COST.graph;
      plan = holds ? null : this.plan;
    }
    const { position, reason } = this;
    const status = reason ? 'blocked' : this.along === this.plan.places.length - 1 ? 'arrived' : 'walking';
    return {
      walked,
      position,
      placed,
      status,
      reason,
      plan,
      sensed: Int32Array.from(sensed),
      forgot,
      repair,
    };
  }

  /** Distance and time must not be added up, so a change of objective prices the whole walk again. */
  private account(walked: Tick['walked']): void {
    const { trail } = this;
    const { map } = this.truth;
    if (map.kind === 'grid') return;
    if (map.objective !== trail.objective) {
      const standing = trail.edges.filter((edge) => map.edges.flags[edge]);
      walked.cost += pathCost(map, standing) - trail.cost;
    }
    trail.edges.push(...walked.edges);
    Object.assign(trail, { cost: trail.cost + walked.cost, objective: map.objective });
  }

  private get mustRepair(): boolean {
    return this.due || this.knowledge.planner.outdated;
  }

  private apply(edits: Edit[]): Pick<Tick, 'placed' | 'forgot'> {
    const { truth } = this;
    const { map, query } = truth;
    for (const edit of liveEdits(edits)) {
      const inverse = applyEdit(truth, edit);
      if (edit.type !== 'document') this.knowledge.edited(edit, inverse);
      else if (changesMap(edit)) this.knowledge = new Knowledge(truth.map, this.settings);
    }
    const forgot = truth.map !== map;
    const start = exists(truth.map, truth.query.start) ? truth.query.start : null;
    const isLost = this.position === null ? start !== null : !exists(truth.map, this.position);
    const placed = !this.begun || isLost || truth.query.start !== query.start || !keepsPlaces(map, truth.map);
    if (placed) this.position = start;
    this.begun = true;
    this.due ||= placed || forgot || !samePlaces(query.goals, truth.query.goals);
    return { placed, forgot };
  }

  /** A sensor always shows all that bears on the next move, so a plan that is up to date can be trusted that far. */
  private *walk(moves: number, sensed: number[]): Sliced<Tick['walked']> {
    const ahead = this.rest(this.mustRepair ? 0 : Math.floor(moves));
    let made = 0;
    while (made < ahead.places.length - 1 && !this.mustRepair) {
      this.position = ahead.places[++made];
      this.knowledge.sense(this.position, sensed);
      if (this.settings.sensorRange !== null) yield;
    }
    const route = { places: ahead.places.slice(0, made + 1), edges: ahead.edges.slice(0, made) };
    const { places, edges, cost } = priced(this.truth.map, route);
    this.along += made;
    this.costLeft -= cost;
    return { places: places.slice(1), edges, cost };
  }

  /** The next moves of the plan. */
  private rest(moves: number): Route {
    const { plan, along } = this;
    return {
      places: plan.places.slice(along, along + moves + 1),
      edges: plan.edges.slice(along, along + moves),
    };
  }

  /** Null if there was nothing to search for. */
  private *repair(): Sliced<Repair | null> {
    const { knowledge } = this;
    const { planner, engine } = knowledge;
    const work = { ...this.work };
    let searched: Ends | null;
    // An agent that cannot move would never learn of a way that has opened out of its range.
    do {
      [this.plan, this.reason, searched] = [NO_WAY, null, null];
      try {
        const ends = this.ends();
        yield* planner.prepare();
        const [{ route, expanded, afresh }, ms] = yield* timed(planner.plan(ends));
        work.expanded += expanded;
        work.ms += ms;
        work.afresh ||= afresh;
        searched = ends;
        if (route) this.plan = priced(engine.map, route);
        else this.reason = { key: 'replan.cutOff', values: { name: placeName(engine.map, ends.start) } };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        this.reason = describeError(error);
      }
    } while (this.reason && knowledge.catchUp());
    [this.along, this.costLeft, this.due] = [0, this.plan.cost ?? 0, false];
    this.work = searched ? NO_WORK : work;
    return searched && { ...work, touched: planner.takeTouched(), astar: yield* this.astar(searched) };
  }

  /** With an end in a wall, a search could only go through the whole map to say so. The changes wait till it is free. */
  private ends(): Ends {
    const { map } = this.knowledge.engine;
    const goals = this.truth.query.goals.filter((goal) => exists(map, goal));
    if (this.position === null) throw new Problem('place.noStart');
    if (goals.length === 0) throw new Problem('place.noGoal');
    if (!this.isFree(this.position))
      throw new Problem('replan.agentInWall', { name: placeName(map, this.position) });
    if (!goals.some((goal) => this.isFree(goal))) throw new Problem('replan.goalInWall');
    return { start: this.position, goals };
  }

  private isFree(place: number): boolean {
    const { engine } = this.knowledge;
    if (engine.map.kind === 'graph') return true;
    const { passable, cells } = engine.gridMoves(engine.map);
    return passable[cells[place]] === 1;
  }

  private *astar({ start, goals }: Ends): Sliced<Work> {
    const { engine } = this.knowledge;
    const query = { start, goals: goals.filter((goal) => this.isFree(goal)) };
    const settings = { ...defaultSettings(), heuristic: safeHeuristic(engine.map) };
    const { expanded, searchMs } = yield* solve(engine, query, settings, { check: false });
    return { expanded, ms: searchMs };
  }
}
