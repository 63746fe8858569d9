import { newDocument, type AnyMap, type MapDocument } from '../maps/document';
import { applyEdit, type Edit } from '../maps/edits';
import { Engine } from '../search/engine';
import { Planner } from '../search/incremental/planner';
import { GraphSensor } from './graph-sensor';
import { GridSensor } from './grid-sensor';
import type { Sensor } from './sensor';
import type { ReplanSettings } from './tick';

/** What the agent knows of one true map, and the search that is kept on that. With no sensor they are one map. */
export class Knowledge {
  readonly engine: Engine;
  readonly planner: Planner;
  private readonly sensor: Sensor | null = null;
  private readonly believed: MapDocument;

  constructor(truth: AnyMap, { algorithm, sensorRange }: ReplanSettings) {
    if (sensorRange !== null)
      this.sensor =
        truth.kind === 'grid' ? new GridSensor(truth, sensorRange) : new GraphSensor(truth, sensorRange);
    this.believed = newDocument('', this.sensor?.belief ?? truth);
    this.engine = new Engine(this.believed.map);
    // A search loses everything when its root moves, so LPA* too is rooted at the goals.
    this.planner = new Planner(this.engine, { fromGoals: true, usesKm: algorithm === 'dstar-lite' });
  }

  /** The true map has just been changed in place. */
  edited(edit: Edit, inverse: Edit): void {
    if (this.sensor) this.learn(this.sensor.tell(edit));
    else this.follow(inverse);
  }

  sense(position: number, fresh: number[]): void {
    if (this.sensor) this.learn(this.sensor.sense(position, fresh));
  }

  /** Whether that taught it anything. */
  catchUp(): boolean {
    const news = this.sensor?.catchUp() ?? [];
    this.learn(news);
    return news.length > 0;
  }

  private learn(edits: Edit[]): void {
    for (const edit of edits) this.follow(applyEdit(this.believed, edit));
  }

  private follow(inverse: Edit): void {
    this.engine.edited(this.believed.map, inverse);
    this.planner.edited(inverse);
  }
}
