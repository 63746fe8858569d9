<script lang="ts">
  import { Problem } from '#shared/locales/problem';
  import { radiusInCells } from '#shared/maps/clearance';
  import type { GridProperties } from '#shared/maps/edits';
  import { DIAGONALS, DIRECTIONS, type Direction, type Grid } from '#shared/maps/grid';
  import { MAX_CELLS } from '#shared/maps/limits';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import TextField from '../ui/TextField.svelte';
  import { reframe } from './grid-edits';
  import { parseNumber, parseWhole } from './typed-number';

  const { tab, grid }: { tab: Tab; grid: Grid } = $props();

  const { frame } = $derived(tab.document);

  function set(change: Partial<GridProperties>): void {
    tab.editor.change([{ type: 'grid', set: change }]);
  }

  function resize(side: 'width' | 'height', text: string): void {
    const length = parseWhole(text, 1, MAX_CELLS);
    reframe(tab.editor, { x: 0, y: 0, width: grid.width, height: grid.height, [side]: length });
  }

  /** Directions that are left out come last. */
  function order(text: string): void {
    const names = text
      .toUpperCase()
      .split(/[\s,;，、]+/)
      .filter(Boolean) as Direction[];
    if (!names.every((name) => DIRECTIONS.includes(name))) throw new Problem('edit.notDirections', { text });
    set({ directions: [...new Set([...names, ...DIRECTIONS])] });
  }
</script>

{#each ['width', 'height'] as const as side (side)}
  <label>
    <span>{t(`generate.${side}`)}</span><TextField
      value={String(grid[side])}
      oncommit={(text) => resize(side, text)}
    />
  </label>
{/each}
<SelectField
  label={t('map.coordinates')}
  value={grid.coordinates}
  choices={(['x-y', 'row-column'] as const).map((value) => ({ value, label: t(`coordinates.${value}`) }))}
  onchange={(coordinates) => set({ coordinates })}
/>
<SelectField
  label={t('map.diagonal')}
  value={String(grid.diagonal)}
  choices={DIAGONALS.map((length) => ({
    value: String(length),
    label: length === Math.SQRT2 ? '√2' : String(length),
  }))}
  onchange={(length) => set({ diagonal: Number(length) })}
/>
<label>
  <span>{t('rule.neighbours')}</span><TextField
    value={grid.directions.filter((name) => grid.moves !== '4' || name.length === 1).join(' ')}
    oncommit={order}
  />
</label>

<label>
  <span>{t('map.radius', { unit: frame?.unit ?? t('map.cells') })}</span><TextField
    value={String(Number((grid.radius * (frame?.cellSize ?? 1)).toPrecision(10)))}
    oncommit={(text) => set({ radius: radiusInCells(parseNumber(text || '0'), frame) })}
  />
</label>
