import { Problem } from '../../locales/problem';
import { FLOOR, type Grid } from '../../maps/grid';
import { MAX_TERRAINS } from '../../maps/limits';

/** Gives each value of the `cost` property an entry in the grid's palette. */
export class Costs {
  readonly refused = new Set<string>();
  private readonly entries = new Map([[1, FLOOR]]);

  constructor(private readonly grid: Grid) {}

  /** Undefined where there is no cost, or none that a move can have. */
  terrain(written: string | undefined): number | undefined {
    if (written === undefined) return undefined;
    const cost = Number(written.replace(/,(?!\d{3}$)/, '.'));
    if (!(cost > 0 && cost < Infinity)) {
      this.refused.add(written);
      return undefined;
    }
    const { palette } = this.grid;
    if (!this.entries.has(cost)) {
      if (palette.length === MAX_TERRAINS)
        throw new Problem('tiled.tooManyCosts', { most: MAX_TERRAINS - 1 });
      this.entries.set(
        cost,
        palette.push({ name: `×${cost}`, colour: colourOf(cost), cost, passable: true }) - 1,
      );
    }
    return this.entries.get(cost);
  }
}

/** From sand to earth as the cost rises. */
function colourOf(cost: number): string {
  const depth = cost / (cost + 4);
  return `#${[240 - 100 * depth, 225 - 135 * depth, 175 - 125 * depth].map((level) => Math.round(level).toString(16)).join('')}`;
}
