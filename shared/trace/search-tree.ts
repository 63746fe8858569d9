import { NO_ENTRY } from './columns';
import type { Cursor } from './cursor';

/** The part of a search tree that is on show. */
export interface Branch {
  entry: number;
  children: Branch[];
  /** How many children are folded away. */
  folded: number;
  /** For a root: how many ancestors are left out above it. */
  above: number;
}

const MOST_ENTRIES = 70;
const MOST_DEPTH = 12;
const MOST_CHILDREN = 24;

/**
 * This iteration's tree, or one for each side. It is open along the way to `focus`, and then level by level
 * while there is room. `opened` holds the user's own choices, which outrank both.
 */
export function searchTree(
  cursor: Cursor,
  focus: number,
  opened: ReadonlyMap<number, boolean> = new Map(),
): Branch[] {
  const { trace } = cursor;
  const line = focus === NO_ENTRY ? [] : trace.lineOf(focus);
  const above = Math.max(0, line.length - MOST_DEPTH);
  const onLine = new Set(line.slice(above));
  const childrenOf = (entry: number): number[] => {
    const step = cursor.expandedAt(entry);
    return step === Infinity ? [] : trace.childrenOf(step).filter((child) => child < cursor.entries);
  };
  const branch = (entry: number, above = 0): Branch => ({
    entry,
    children: [],
    folded: childrenOf(entry).length,
    above,
  });
  const roots =
    above > 0
      ? [branch(line[above], above)]
      : trace.childrenOf(trace.beginnings[trace.iterationAt(cursor.step)]).map((entry) => branch(entry));

  let room = MOST_ENTRIES - roots.length;
  const open = (parent: Branch): void => {
    parent.children = childrenOf(parent.entry)
      .filter((child, i) => i < MOST_CHILDREN || onLine.has(child))
      .map((child) => branch(child));
    parent.folded -= parent.children.length;
    room -= parent.children.length;
  };
  const isWanted = ({ entry }: Branch): boolean => opened.get(entry) ?? onLine.has(entry);
  const fits = (parent: Branch): boolean => opened.get(parent.entry) ?? parent.folded <= room;
  for (const opens of [isWanted, fits]) {
    const queue = [...roots];
    for (const parent of queue) {
      if (parent.children.length === 0 && opens(parent)) open(parent);
      queue.push(...parent.children);
    }
  }
  return roots;
}
