import { zeroCostEdge } from '../search/incremental/zero-cost';

/** A filter for documents: the incremental searches refuse a map with an edge that costs nothing. */
export const serves = (algorithm) => (document) =>
  !['lpastar', 'dstar-lite'].includes(algorithm) || zeroCostEdge(document.map) < 0;
