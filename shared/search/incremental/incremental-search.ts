import type { Outcome, Sliced, Status } from '../frontier-search';
import { withoutNoise } from '../frontiers/frontier';
import type { Comparison } from '../frontiers/ties';
import type { Heuristic } from '../heuristics/heuristic';
import { Step, type Listener } from '../listener';
import { GRAPH_TOLERANCE } from '../spaces/graph-space';
import { NO_EDGE, type Route, type Space } from '../spaces/space';
import { UNREACHED, type Estimates } from './estimates';
import { KeyQueue } from './key-queue';

export interface IncrementalParts {
  /** Empty, and as large as the space. */
  estimates: Estimates;
  /** Leads away from the roots. */
  space: Space;
  /** Estimates the way on to the nearest target. A repair needs it to be consistent. */
  heuristic: Heuristic;
  roots: number[];
  targets: number[];
  /** Whether the roots are the goals. A route is given from start to goal either way. */
  fromGoals: boolean;
  /** Which of two places with equal keys goes first. */
  higherGFirst: boolean;
  byName: Comparison;
  /** For a first search, in which nothing is ever raised. */
  listener: Listener | null;
}

const ROOT = 1;
const TARGET = 2;
const SLICE = 2048;

/**
 * A place whose g is too low must be raised before anything that rests on it is trusted, and the two keys are
 * often equal on paper. Shaving its key by more than rounding can add settles that order for good; it also
 * frees the tie-breaking rule among the rest.
 */
const RAISE_FIRST = 1 - GRAPH_TOLERANCE;

/** Where sums are inexact, a km of more than this many times the cost would drown the cost's last digits. */
const MOST_KM = 16;

/** Strictly more than g even if rounding swallows the cost, so that parents never form a cycle. */
function extended(g: number, cost: number): number {
  const sum = g + cost;
  return sum > g ? sum : g * (1 + Number.EPSILON);
}

/**
 * LPA* (Koenig, Likhachev and Furcy 2004) and, once its target moves, D* Lite (Koenig and Likhachev 2002).
 *
 * The queue holds the places whose g and rhs differ, and every target that has been reached. The search ends
 * when a target comes to the top, which serves any number of them and makes a first search the same as A*.
 */
export class IncrementalSearch {
  private readonly estimates: Estimates;
  private readonly queue: KeyQueue;
  private space: Space;
  /** The same edges, reversed. Only a repair reads it. */
  private reversed: Space | null = null;
  private heuristic: Heuristic;
  private targets: number[] = [];
  /** How far h may have fallen since the oldest key was made. Adding it to new keys keeps old ones lower bounds. */
  private km = 0;
  private expanded = 0;
  private generated = 0;

  constructor(private readonly parts: IncrementalParts) {
    const { estimates, byName } = parts;
    this.estimates = estimates;
    this.space = parts.space;
    this.heuristic = parts.heuristic;
    this.queue = new KeyQueue((a, b) => byName(estimates.place[a], estimates.place[b]));
    this.aim(parts.targets);
    for (const root of new Set(parts.roots)) {
      const slot = estimates.reach(root);
      estimates.role[slot] |= ROOT;
      this.offer(slot, 0, UNREACHED, NO_EDGE);
    }
  }

  /** The map has changed. Each place that a changed edge leads to must then be given to `reconsider`. */
  changeSpace(space: Space, reversed: Space): void {
    this.space = space;
    this.reversed = reversed;
  }

  /** Works out a place's rhs again from all of its neighbours. */
  reconsider(place: number): void {
    const { estimates } = this;
    const { slotOf, g } = estimates;
    if (estimates.role[slotOf[place]] & ROOT) return;
    const reversed = this.reversed!;
    const { target, cost, edge, slack } = reversed;
    let best = Infinity;
    let parent = UNREACHED;
    let via = NO_EDGE;
    const end = reversed.open(place, NO_EDGE);
    for (let i = reversed.begin; i < end; i++) {
      const neighbour = slotOf[reversed.base + target[i]];
      const through = extended(g[neighbour], cost[i]);
      if (through * slack >= best) continue;
      best = through;
      parent = neighbour;
      via = edge[i];
    }
    const same = best === estimates.rhs[slotOf[place]];
    if (same && best === Infinity) return;
    const slot = estimates.reach(place);
    estimates.setRhs(slot, best, parent, via);
    if (!same) this.requeue(slot);
  }

  /** D* Lite's way to follow a single target: `heuristic` must be the same metric as before, aimed at it. */
  moveTarget(target: number, heuristic: Heuristic): void {
    this.km += this.heuristic.estimate(target);
    this.heuristic = heuristic;
    this.aim([target]);
  }

  /** Makes every key again, for any targets and any consistent heuristic. */
  *rekey(targets: number[], heuristic: Heuristic): Sliced<void> {
    this.km = 0;
    this.heuristic = heuristic;
    const waiting = this.queue.drain();
    this.aim(targets);
    for (let i = 0; i < waiting.length; i++) {
      this.requeue(waiting[i]);
      if (i % SLICE === SLICE - 1) yield;
    }
  }

  /** Searches or repairs until the best way is known. The counts are of the work since the last call. */
  *run(maxExpanded = Infinity): Sliced<Outcome> {
    let status: Status | null;
    while (!(status = this.advance(maxExpanded))) yield;
    const { top } = this.queue;
    if (status === 'found' && this.space.slack !== 1 && this.km > MOST_KM * this.estimates.rhs[top]) {
      yield* this.rekey(this.targets, this.heuristic);
      return yield* this.run(maxExpanded);
    }
    const { expanded, generated } = this;
    this.expanded = this.generated = 0;
    const route = status === 'found' ? this.routeTo(top) : null;
    return { status, route, raise: status === 'limit' ? 'budget' : null, expanded, generated };
  }

  private advance(maxExpanded: number): Status | null {
    const { queue, estimates } = this;
    const { listener } = this.parts;
    for (let steps = 0; steps < SLICE; steps++) {
      if (queue.size === 0) return 'no-path';
      const slot = queue.top;
      if (this.km > 0 && queue.topKey < this.keyOf(slot)) {
        this.requeue(slot);
        continue;
      }
      const tooLow = estimates.g[slot] < estimates.rhs[slot];
      if (!tooLow && estimates.role[slot] & TARGET) {
        listener?.took(Step.Goal, slot);
        return 'found';
      }
      if (this.expanded >= maxExpanded) return 'limit';
      this.expanded++;
      listener?.took(Step.Expand, slot);
      if (tooLow) this.raise(slot);
      else this.lower(slot);
    }
    return null;
  }

  private lower(slot: number): void {
    const { estimates, space } = this;
    const { target, cost, edge, slack } = space;
    const { slotOf } = estimates;
    const g = estimates.rhs[slot];
    estimates.setG(slot, g);
    this.queue.remove(slot);
    const end = space.open(estimates.place[slot], NO_EDGE);
    for (let i = space.begin; i < end; i++) {
      const neighbour = space.base + target[i];
      const through = extended(g, cost[i]);
      if (through * slack < estimates.rhs[slotOf[neighbour]])
        this.offer(estimates.reach(neighbour), through, slot, edge[i]);
    }
  }

  private raise(slot: number): void {
    const { estimates, space } = this;
    estimates.setG(slot, Infinity);
    this.requeue(slot);
    const end = space.open(estimates.place[slot], NO_EDGE);
    for (let i = space.begin; i < end; i++) {
      const neighbour = space.base + space.target[i];
      if (estimates.parent[estimates.slotOf[neighbour]] === slot) this.reconsider(neighbour);
    }
  }

  private offer(slot: number, rhs: number, parent: number, edge: number): void {
    this.estimates.setRhs(slot, rhs, parent, edge);
    this.requeue(slot);
    this.generated++;
    const place = this.estimates.place[slot];
    this.parts.listener?.generated(slot, place, edge, rhs, this.heuristic.estimate(place));
  }

  private requeue(slot: number): void {
    const { g, rhs, role } = this.estimates;
    const cost = Math.min(g[slot], rhs[slot]);
    if (g[slot] === rhs[slot] && !(role[slot] & TARGET && cost < Infinity)) this.queue.remove(slot);
    else this.queue.set(slot, this.keyOf(slot), this.parts.higherGFirst ? -cost : cost);
  }

  private keyOf(slot: number): number {
    const { g, rhs, place } = this.estimates;
    const key = Math.min(g[slot], rhs[slot]) + this.heuristic.estimate(place[slot]) + this.km;
    if (g[slot] < rhs[slot]) return key * RAISE_FIRST;
    return this.space.slack === 1 ? key : withoutNoise(key);
  }

  private aim(targets: number[]): void {
    const { estimates } = this;
    for (const place of this.targets) estimates.role[estimates.slotOf[place]] &= ~TARGET;
    for (const place of targets) {
      const slot = estimates.reach(place);
      estimates.role[slot] |= TARGET;
    }
    for (const place of [...this.targets, ...targets]) this.requeue(estimates.slotOf[place]);
    this.targets = targets;
  }

  private routeTo(target: number): Route {
    const { place, parent, edge } = this.estimates;
    const places = [place[target]];
    const edges: number[] = [];
    for (let slot = target; parent[slot] !== UNREACHED; slot = parent[slot]) {
      places.push(place[parent[slot]]);
      edges.push(edge[slot]);
    }
    return this.parts.fromGoals ? { places, edges } : { places: places.reverse(), edges: edges.reverse() };
  }
}
