/** Raise it whenever an older Pathlab would misread what a newer one writes. */
export const FORMAT_VERSION = 1;

/** JSON has no infinity, which a heuristic table can hold for a dead end. */
export const INFINITY = 'inf';
