import { withRoom } from '../../maps/columns';
import { cutOff, EMPTY, type Frontier } from './frontier';
import type { SortByH } from './sort-by-h';

/** One level at a time: first the entries that miss the beam are cut off, worst first; then the best go first. */
export class Beam implements Frontier {
  private level = new Int32Array();
  private first = 0;
  private end = 0;
  private next: number[] = [];
  /** By entry. */
  private h = new Float64Array(16);

  constructor(
    private readonly width: number,
    private readonly sort: SortByH,
  ) {}

  add(entry: number, _g: number, h: number): void {
    this.h = withRoom(this.h, entry + 1);
    this.h[entry] = h;
    this.next.push(entry);
  }

  take(): number {
    if (this.first === this.end) {
      if (this.next.length === 0) return EMPTY;
      this.level = Int32Array.from(this.next);
      this.sort(this.level, this.h);
      [this.first, this.end, this.next] = [0, this.level.length, []];
    }
    return this.end > this.width ? cutOff(this.level[--this.end]) : this.level[this.first++];
  }
}
