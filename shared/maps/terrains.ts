import { formatCost } from '../locales/numbers';
import type { MessageKey, Translate } from '../locales/translate';
import type { Grid, Terrain } from './grid';

/** What the editor, the generators and the examples offer. The colours work on light and dark alike. */
export const SAMPLE_TERRAINS: { name: MessageKey; colour: string; cost: number }[] = [
  { name: 'terrain.grass', colour: '#8fbf72', cost: 2 },
  { name: 'terrain.mud', colour: '#a9835c', cost: 5 },
  { name: 'terrain.water', colour: '#3f9fb0', cost: 10 },
  { name: 'terrain.road', colour: '#d6cba4', cost: 0.5 },
];

export function sampleTerrain(index: number, t: Translate): Terrain {
  const { name, colour, cost } = SAMPLE_TERRAINS[index % SAMPLE_TERRAINS.length];
  return { name: t(name), colour, cost, passable: true };
}

export function terrainName({ palette }: Grid, index: number, t: Translate): string {
  return palette[index].name || t(palette[index].passable ? 'terrain.floor' : 'terrain.wall');
}

/** Its name, with what it costs or that it blocks. */
export function describeTerrain(grid: Grid, index: number, t: Translate): string {
  const { passable, cost } = grid.palette[index];
  const name = terrainName(grid, index, t);
  if (passable) return t('terrain.costing', { name, cost: formatCost(cost) });
  return grid.palette[index].name ? t('terrain.blocking', { name }) : name;
}
