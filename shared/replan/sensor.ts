import type { AnyMap } from '../maps/document';
import type { Edit } from '../maps/edits';

/** Stands between the true map and the one that the agent believes. The caller applies its edits to `belief`. */
export interface Sensor {
  readonly belief: AnyMap;
  /** What the agent is told, wherever it is, of an edit that the true map has just had. */
  tell(edit: Edit): Edit[];
  /** What it learns by looking around. Places that it had never sensed are added to `fresh`. */
  sense(position: number, fresh: number[]): Edit[];
  /** What has changed, out of range, where it has looked before. */
  catchUp(): Edit[];
}
