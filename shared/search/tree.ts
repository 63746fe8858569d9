import { withRoom } from '../maps/columns';
import type { EntryFacts } from './frontiers/ties';
import type { Route } from './spaces/space';

export const NO_PARENT = -1;
const NONE_FREE = -1;

/**
 * The search tree. An entry is a place with the way that led to it, and never changes.
 *
 * Leaves, the entries in the frontier, live in slots that are reused, so they stay in the cache.
 * An expanded entry becomes a branch, which keeps only what a path needs.
 */
export class Tree implements EntryFacts {
  place = new Int32Array(1024);
  edge = new Int32Array(1024);
  /** A branch; in a free slot, the next free slot. */
  parent = new Int32Array(1024);
  g = new Float64Array(1024);
  slots = 0;
  private free = NONE_FREE;

  /** Three numbers a branch: place, edge, parent branch. */
  branches = new Int32Array(3 * 1024);
  branchCount = 0;

  /** Room for a branch a place is only address space until it is used, and saves copying as it grows. */
  reset(expectedBranches: number): void {
    if (this.branches.length < 3 * expectedBranches) this.branches = new Int32Array(3 * expectedBranches);
    this.slots = this.branchCount = 0;
    this.free = NONE_FREE;
  }

  add(place: number, edge: number, parent: number, g: number): number {
    let entry = this.free;
    if (entry === NONE_FREE) entry = this.newSlot();
    else this.free = this.parent[entry];
    this.place[entry] = place;
    this.edge[entry] = edge;
    this.parent[entry] = parent;
    this.g[entry] = g;
    return entry;
  }

  release(entry: number): void {
    this.parent[entry] = this.free;
    this.free = entry;
  }

  /** Turns a leaf into a branch. Depth first, no leaf hangs from a later branch than its parent. */
  branch(entry: number, place: number, edge: number, depthFirst: boolean): number {
    const parent = this.parent[entry];
    const branch = depthFirst ? parent + 1 : this.branchCount;
    const at = 3 * branch;
    const branches = at < this.branches.length ? this.branches : this.growBranches();
    branches[at] = place;
    branches[at + 1] = edge;
    branches[at + 2] = parent;
    this.branchCount = branch + 1;
    this.parent[entry] = this.free;
    this.free = entry;
    return branch;
  }

  route(entry: number): Route {
    return this.routeTo(this.place[entry], this.edge[entry], this.parent[entry]);
  }

  routeTo(place: number, edge: number, parent: number): Route {
    const places = [place];
    const edges = [edge];
    for (let branch = parent; branch !== NO_PARENT; branch = this.branches[3 * branch + 2]) {
      places.push(this.branches[3 * branch]);
      edges.push(this.branches[3 * branch + 1]);
    }
    edges.pop();
    return { places: places.reverse(), edges: edges.reverse() };
  }

  gOf(entry: number): number {
    return this.g[entry];
  }

  placeOf(entry: number): number {
    return this.place[entry];
  }

  pathOf(entry: number): number[] {
    return this.route(entry).places;
  }

  private growBranches(): Int32Array {
    return (this.branches = withRoom(this.branches, this.branches.length + 3));
  }

  private newSlot(): number {
    const needed = this.slots + 1;
    if (needed > this.place.length) {
      this.place = withRoom(this.place, needed);
      this.edge = withRoom(this.edge, needed);
      this.parent = withRoom(this.parent, needed);
      this.g = withRoom(this.g, needed);
    }
    return this.slots++;
  }
}
