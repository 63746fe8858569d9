import { changesMap, type Edit } from '../maps/edits';

/**
 * Leaves out the edits to a map that a later edit replaces. Every edit sets a value, so what remains can be
 * applied even to a document that has had it already.
 */
export function liveEdits(edits: Edit[]): Edit[] {
  const replaced = edits.findLastIndex((edit) => edit.type === 'document' && changesMap(edit));
  return edits.filter((edit, i) => i >= replaced || edit.type === 'document');
}
