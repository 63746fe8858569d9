import type { Message } from '../locales/translate';
import type { Touched } from '../search/incremental/estimates';
import type { Route } from '../search/spaces/space';

export interface ReplanSettings {
  algorithm: 'lpastar' | 'dstar-lite';
  /** In cells on a grid, and in edges on a graph. Null if the agent sees the whole map. */
  sensorRange: number | null;
}

export interface Work {
  expanded: number;
  ms: number;
}

export interface Repair extends Work {
  /** Nothing of an earlier search could be kept, or there was none. */
  afresh: boolean;
  /** g and rhs are costs to the goal. */
  touched: Touched;
  /** A* from the same position, on the same knowledge. */
  astar: Work;
}

/** What one call of `Replanner.tick` did. As in a result, a route on a grid has no edges. */
export interface Tick {
  /** The places entered, the edge that led into each, and what that cost. */
  walked: Route & { cost: number };
  /** Null if the map has no start. */
  position: number | null;
  /** The agent was put at `position`, and did not walk there. */
  placed: boolean;
  status: 'walking' | 'arrived' | 'blocked';
  /** Why it is blocked. */
  reason: Message | null;
  /** From `position` on; empty, at a cost of null, if there is no way. Null while the rest of the last plan holds. */
  plan: (Route & { cost: number | null }) | null;
  /** The places sensed for the first time. */
  sensed: Int32Array;
  /** The whole map was replaced, so nothing that was sensed before this tick counts. */
  forgot: boolean;
  repair: Repair | null;
}
