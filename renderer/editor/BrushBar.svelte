<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Grid } from '#shared/maps/grid';
  import { describeTerrain } from '#shared/maps/terrains';
  import { terrainColour } from '#shared/scene/grid-tiles';
  import { appearance, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { focusMap } from '../canvas/focus';
  import { addTerrain } from './palette-edits';
  import { BRUSH_SIZES, TOOLS } from './tools/catalogue';

  const MOST_SWATCHES = 9;

  const { tab, grid }: { tab: Tab; grid: Grid } = $props();
  const chosen = $derived(tab.state.terrain);
  const shown = $derived([...new Set([...grid.palette.slice(0, MOST_SWATCHES).keys(), chosen])]);

  const describe = (index: number): string => describeTerrain(grid, index, t);
</script>

<div class="card" role="toolbar" aria-label={t('palette.heading')}>
  {#each shown as index (index)}
    <button
      class="swatch"
      aria-pressed={index === chosen}
      aria-label={describe(index)}
      title={describe(index)}
      style:background={terrainColour(grid, index, appearance.theme)}
      onclick={() => tab.editor.useTerrain(index)}
    ></button>
  {/each}
  <button
    class="icon"
    aria-label={t('palette.add')}
    title={t('palette.add')}
    onclick={() => addTerrain(tab.editor, t)}
  >
    <Plus size={15} />
  </button>
  <span>{describe(chosen)}</span>
  {#if TOOLS[tab.state.tool].sized}
    <select
      class="input"
      aria-label={t('palette.size')}
      title="{t('palette.size')} ([ ])"
      bind:value={() => tab.state.brushSize, (brushSize) => tab.editor.update({ brushSize })}
      onchange={focusMap}
    >
      {#each BRUSH_SIZES as size (size)}<option value={size}>{t('palette.sized', { size })}</option>{/each}
    </select>
  {:else if tab.state.tool === 'rectangle'}<span class="muted">{t('hint.rectangle')}</span>{/if}
</div>

<style>
  .card {
    position: absolute;
    top: 14px;
    left: 68px;
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: calc(100% - 82px);
    height: 38px;
    padding: 0 10px 0 8px;
  }
  .swatch,
  .icon {
    flex: none;
    width: 24px;
    height: 24px;
  }
  .swatch {
    border: 1px solid var(--edge);
    border-radius: 6px;
  }
  .swatch[aria-pressed='true'] {
    box-shadow:
      0 0 0 1px var(--panel),
      0 0 0 3px var(--current);
  }
  select {
    width: auto;
    height: 26px;
    margin: 0 -4px 0 4px;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
