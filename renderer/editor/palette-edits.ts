import { Problem } from '#shared/locales/problem';
import type { Translate } from '#shared/locales/translate';
import { FLOOR, type Terrain } from '#shared/maps/grid';
import { MAX_TERRAINS } from '#shared/maps/limits';
import { SAMPLE_TERRAINS, sampleTerrain } from '#shared/maps/terrains';
import type { Editor } from './editor';

export function changeTerrain(editor: Editor, index: number, change: Partial<Terrain>): void {
  const { palette } = editor.grid;
  editor.change([{ type: 'grid', set: { palette: palette.with(index, { ...palette[index], ...change }) } }]);
}

/** Adds the next of the sample terrains, and puts it on the brush. */
export function addTerrain(editor: Editor, t: Translate): void {
  const { palette } = editor.grid;
  if (palette.length >= MAX_TERRAINS) return editor.refuse(new Problem('limit.terrains'));
  const unused = SAMPLE_TERRAINS.findIndex(
    (sample) => !palette.some(({ colour }) => colour === sample.colour),
  );
  editor.change([
    { type: 'grid', set: { palette: [...palette, sampleTerrain(unused < 0 ? palette.length : unused, t)] } },
  ]);
  editor.update({ terrain: palette.length });
}

/** Its cells become floor. */
export function removeTerrain(editor: Editor, index: number): void {
  const { cells, palette } = editor.grid;
  const map = {
    ...editor.grid,
    palette: palette.toSpliced(index, 1),
    cells: cells.map((terrain) => (terrain < index ? terrain : terrain === index ? FLOOR : terrain - 1)),
  };
  editor.change([{ type: 'document', set: { map } }]);
}
