import { withRoom } from '../maps/columns';
import type { AnyMap, MapDocument } from '../maps/document';
import { applyEdit, type Edit } from '../maps/edits';
import { placeCount } from '../maps/places';
import type { Route } from '../search/spaces/space';
import { liveEdits } from './live-edits';
import type { Repair, ReplanSettings, Tick } from './tick';

export interface EpisodeFrame {
  edits: Edit[];
  tick: Tick;
}

/** A repair, and the frame in which it was made. */
export type FramedRepair = Repair & { frame: number };

/** What holds after a frame. */
interface Standing {
  /** The agent was last placed here. The trail since is `entered` from `trailFrom` up to `moves`. */
  origin: number | null;
  trailFrom: number;
  moves: number;
  cost: number;
  plan: Tick['plan'];
  /** `moves` and `cost` as they were when that plan was made. */
  planMoves: number;
  planCost: number;
  repair: FramedRepair | null;
}

/**
 * A whole walk, edits included, that can be wound to any frame. Frame 0 is the document as it was given, and
 * frame n follows the nth tick. A seek costs only the edits and the sensing in between.
 */
export class Episode {
  /** Its own copy, as of the current frame. An edit may replace `document.map`. */
  readonly document: MapDocument;
  readonly frames: EpisodeFrame[] = [];
  /** All of them, whatever the current frame. */
  readonly repairs: FramedRepair[] = [];
  frame = 0;
  /** By place, 1 until it has been sensed; null without a sensor. A seek may replace it. */
  unsensed: Uint8Array | null;
  private readonly standings: Standing[];
  private readonly entered: Route = { places: [], edges: [] };
  /** For each frame that has been applied, what takes it back. */
  private readonly undo: { edits: Edit[]; forgotten: Uint8Array | null }[] = [];

  /** `edited` hears each edit just after it is applied, forwards or backwards. */
  constructor(
    document: MapDocument,
    { sensorRange }: Pick<ReplanSettings, 'sensorRange'>,
    private readonly edited: (map: AnyMap, edit: Edit) => void = () => {},
  ) {
    this.document = structuredClone(document);
    this.unsensed = sensorRange === null ? null : new Uint8Array(placeCount(document.map)).fill(1);
    const origin = document.query.start;
    this.standings = [
      { origin, trailFrom: 0, moves: 0, cost: 0, plan: null, planMoves: 0, planCost: 0, repair: null },
    ];
  }

  get lastFrame(): number {
    return this.frames.length;
  }

  /** Adds a frame at the end, and stays where it is. */
  add({ edits, tick }: EpisodeFrame): void {
    const { entered } = this;
    const next = { ...this.standings[this.lastFrame] };
    const frame = this.frames.push({ edits: liveEdits(edits), tick });
    tick.walked.places.forEach((place, i) => {
      entered.places.push(place);
      entered.edges.push(tick.walked.edges[i] ?? -1);
    });
    next.moves = entered.places.length;
    next.cost += tick.walked.cost;
    if (tick.placed) Object.assign(next, { origin: tick.position, trailFrom: next.moves, cost: 0 });
    if (tick.plan) Object.assign(next, { plan: tick.plan, planMoves: next.moves, planCost: next.cost });
    if (tick.forgot) next.repair = null;
    if (tick.repair) this.repairs.push((next.repair = { ...tick.repair, frame }));
    this.standings.push(next);
  }

  seek(frame: number): void {
    const target = Math.max(0, Math.min(Math.floor(frame), this.lastFrame));
    while (this.frame < target) this.play(this.frames[this.frame++]);
    while (this.frame > target) this.rewind(this.frames[--this.frame]);
  }

  /** The tick that led to this frame, with its status and reason. Null at frame 0. */
  get tick(): Tick | null {
    return this.frames[this.frame - 1]?.tick ?? null;
  }

  get position(): number | null {
    return this.tick ? this.tick.position : this.standing.origin;
  }

  /** Since the agent was last placed. */
  get costWalked(): number {
    return this.standing.cost;
  }

  /** The latest one. */
  get repair(): FramedRepair | null {
    return this.standing.repair;
  }

  /** What is left of the plan, from the agent on; null if there is none. */
  plan(): (Route & { cost: number }) | null {
    const { plan, moves, planMoves, cost, planCost } = this.standing;
    if (!plan || plan.cost === null) return null;
    const places = plan.places.slice(moves - planMoves);
    const left = places.length > 1 ? plan.cost - (cost - planCost) : 0;
    return { places, edges: plan.edges.slice(moves - planMoves), cost: left };
  }

  /** The walk since the agent was last placed. It is in one piece unless an edge of it has been deleted since. */
  trail(): Route[] {
    const { origin, trailFrom, moves } = this.standing;
    const { map } = this.document;
    if (origin === null) return [];
    const pieces: Route[] = [{ places: [origin], edges: [] }];
    for (let i = trailFrom; i < moves; i++) {
      const [place, edge, piece] = [this.entered.places[i], this.entered.edges[i], pieces.at(-1)!];
      if (map.kind === 'graph') {
        const { flags, from, to } = map.edges;
        const last = piece.places.at(-1)!;
        if (
          !flags[edge] ||
          (from[edge] !== last && to[edge] !== last) ||
          from[edge] + to[edge] - last !== place
        ) {
          pieces.push({ places: [place], edges: [] });
          continue;
        }
        piece.edges.push(edge);
      }
      piece.places.push(place);
    }
    return pieces.filter(({ places }) => places.length > 1);
  }

  private get standing(): Standing {
    return this.standings[this.frame];
  }

  private play({ edits, tick }: EpisodeFrame): void {
    const inverses = edits.map((edit) => this.apply(edit)).reverse();
    this.undo.push({ edits: inverses, forgotten: tick.forgot ? this.unsensed : null });
    if (!this.unsensed) return;
    const kept = tick.forgot ? new Uint8Array() : this.unsensed;
    this.unsensed = withRoom(kept, placeCount(this.document.map)).fill(1, kept.length);
    for (const place of tick.sensed) this.unsensed[place] = 0;
  }

  private rewind({ tick }: EpisodeFrame): void {
    const { edits, forgotten } = this.undo.pop()!;
    for (const edit of edits) this.apply(edit);
    if (forgotten) this.unsensed = forgotten;
    else if (this.unsensed) for (const place of tick.sensed) this.unsensed[place] = 1;
  }

  private apply(edit: Edit): Edit {
    const inverse = applyEdit(this.document, edit);
    this.edited(this.document.map, edit);
    return inverse;
  }
}
