import type { Order } from './frontiers/frontier';
import type { Rules } from './settings';
import { NO_PARENT, type Tree } from './tree';

/** Decides which ways to a place are worth following. */
export interface Pruning {
  /** Whether a new way to this place, found by the expansion with this number, joins the frontier. */
  admits(place: number, g: number, expansion: number): boolean;
  /** Whether an entry that has left the frontier is still worth expanding. */
  claims(entry: number, place: number, g: number): boolean;
  /** An entry for this place has been cut off. */
  dropped(place: number): void;
}

export function remembersPlaces({ pruning }: Rules): boolean {
  return pruning !== 'none' && pruning !== 'cycles';
}

/** Whether a new entry for a place takes the place of the one in the frontier. */
export function replacesDuplicates(rules: Rules): boolean {
  return remembersPlaces(rules) && rules.duplicates === 'replace';
}

/** Whether a way that is both later and dearer than a known one is always turned down. */
export function refusesDetours(rules: Rules, order: Order): boolean {
  if (rules.pruning === 'visited' || rules.pruning === 'reopen') return true;
  return replacesDuplicates(rules) && (order.kind === 'best' || order.kind === 'queue');
}

/** Ranks the latest expansion lowest, and still above 0, as a cost is. */
const LATEST = 2 ** 31;

/** Graph search: `visited`, `closed` and `reopen`. Kept between queries; a stamp tells what is stale. */
export class ReachedPlaces implements Pruning {
  /** The rank of the best entry so far: lower is better. */
  private readonly best: Float64Array;
  /** `open` while a place is in the frontier, one more once closed for good, less if this query has not met it. */
  private readonly stamps: Uint16Array;
  private open = 0;
  private slack = 1.5;
  private reopens = false;
  /** Whether a way that is no better joins the frontier all the same. */
  private keeps = false;
  private forgets = false;
  /** Of two entries for one place, which stays: the cheaper, the first or the latest. */
  private prefers: 'cheaper' | 'first' | 'latest' = 'cheaper';

  constructor(readonly size: number) {
    this.best = new Float64Array(size);
    this.stamps = new Uint16Array(size);
  }

  reset(rules: Rules, order: Order, slack: number): this {
    this.open += 2;
    if (this.open >= 0xffff) {
      this.stamps.fill(0);
      this.open = 2;
    }
    this.slack = slack;
    this.reopens = rules.pruning === 'reopen';
    this.keeps = rules.duplicates === 'keep' && rules.pruning === 'closed';
    this.forgets = rules.duplicates === 'replace' && rules.pruning === 'closed';
    if (rules.pruning === 'visited') this.prefers = 'first';
    else if (order.kind === 'best') this.prefers = 'cheaper';
    else this.prefers = order.kind === 'stack' ? 'latest' : 'first';
    return this;
  }

  // Both begin with the case of A*, and stay short enough to be inlined into the loop.

  admits(place: number, g: number, expansion: number): boolean {
    if (!this.reopens) return this.admitsOnce(place, g, expansion);
    const { stamps, best, open } = this;
    if (stamps[place] >= open && g * this.slack >= best[place]) return false;
    stamps[place] = open;
    best[place] = g;
    return true;
  }

  claims(_entry: number, place: number, g: number): boolean {
    return this.reopens ? g === this.best[place] : this.closes(place, g);
  }

  private admitsOnce(place: number, g: number, expansion: number): boolean {
    const stamp = this.stamps[place];
    if (stamp > this.open) return false;
    const rank = this.prefers === 'latest' ? LATEST - expansion : g;
    if (stamp === this.open && (this.prefers === 'first' || rank * this.slack >= this.best[place]))
      return this.keeps;
    this.stamps[place] = this.open;
    this.best[place] = rank;
    return true;
  }

  private closes(place: number, g: number): boolean {
    if (this.stamps[place] !== this.open) return false;
    // A duplicate that was kept is expanded if it comes out first, as in the courses that keep them.
    if (this.prefers === 'cheaper' && g > this.best[place] && !this.keeps) return false;
    this.stamps[place] = this.open + 1;
    return true;
  }

  dropped(place: number): void {
    if (this.forgets) this.stamps[place] = 0;
  }

  /** The g of the entry that it prefers for a place; Infinity if there is none. Not for a stack. */
  costOf(place: number): number {
    return this.stamps[place] >= this.open ? this.best[place] : Infinity;
  }

  isClosed(place: number): boolean {
    return this.stamps[place] > this.open;
  }
}

/** Tree search: `none` and `cycles`. Its memory follows the depth of the search, not the map. */
export class PathPlaces implements Pruning {
  /** The path to the entry being expanded, and for each place on it, how far along it lies. */
  private readonly path: number[] = [];
  private readonly depths = new Map<number, number>();
  /** The branch that each of those became. */
  private readonly branches: number[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly refusesCycles: boolean,
    private readonly depthFirst: boolean,
  ) {}

  admits(place: number): boolean {
    return !this.depths.has(place);
  }

  /** Moves the path over to this entry by way of the nearest ancestor that it shares with the last one. */
  claims(entry: number, place: number): boolean {
    if (!this.refusesCycles) return true;
    const { tree, path, depths, branches } = this;
    const missing: number[] = [];
    let shared = 0;
    for (let branch = tree.parent[entry]; branch !== NO_PARENT; branch = tree.branches[3 * branch + 2]) {
      const depth = depths.get(tree.branches[3 * branch]);
      if (depth !== undefined && branches[depth] === branch) {
        shared = depth + 1;
        break;
      }
      missing.push(branch);
    }
    while (path.length > shared) depths.delete(path.pop()!);
    for (const branch of missing.reverse()) this.extend(tree.branches[3 * branch], branch);
    this.extend(place, this.depthFirst ? tree.parent[entry] + 1 : tree.branchCount);
    return true;
  }

  dropped(): void {}

  private extend(place: number, branch: number): void {
    this.branches[this.path.length] = branch;
    this.depths.set(place, this.path.length);
    this.path.push(place);
  }
}
