<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { WALL, type Grid } from '#shared/maps/grid';
  import { terrainName } from '#shared/maps/terrains';
  import { terrainColour } from '#shared/scene/grid-tiles';
  import { appearance, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import TextField from '../ui/TextField.svelte';
  import { addTerrain, changeTerrain, removeTerrain } from './palette-edits';
  import { parsePositive } from './typed-number';

  /** An imported cost grid can have thousands. */
  const MOST_ROWS = 64;

  const { tab, grid }: { tab: Tab; grid: Grid } = $props();
  const { editor } = $derived(tab);
</script>

<section>
  <h2>{t('palette.heading')}</h2>
  <div class="rows">
    <span></span><span class="muted">{t('node.name')}</span><span class="muted">{t('edge.cost')}</span><span
      class="muted wide"
    >
      {t('palette.blocks')}
    </span>
    {#each grid.palette.slice(0, MOST_ROWS) as terrain, index (index)}
      {const name = $derived(terrainName(grid, index, t))}
      <input
        type="color"
        aria-label={t('palette.colourOf', { name })}
        value={terrainColour(grid, index, appearance.theme)}
        onchange={({ currentTarget }) => changeTerrain(editor, index, { colour: currentTarget.value })}
      />
      <TextField
        label={t('palette.nameOf', { name })}
        value={name}
        oncommit={(text) => changeTerrain(editor, index, { name: text.trim() })}
      />
      {#if terrain.passable}
        <TextField
          label={t('palette.costOf', { name })}
          value={String(terrain.cost)}
          oncommit={(text) => changeTerrain(editor, index, { cost: parsePositive(text) })}
        />
      {:else}<span></span>{/if}
      <input
        type="checkbox"
        aria-label={t('palette.blocksOf', { name })}
        checked={!terrain.passable}
        disabled={index <= WALL}
        onchange={() => changeTerrain(editor, index, { passable: !terrain.passable })}
      />
      {#if index > WALL}
        <button
          class="icon"
          aria-label={t('palette.remove', { name })}
          title={t('palette.remove', { name })}
          onclick={() => removeTerrain(editor, index)}
        >
          <Trash2 size={14} />
        </button>
      {:else}<span></span>{/if}
    {/each}
  </div>
  {#if grid.palette.length > MOST_ROWS}<p class="muted">
      {t('inspector.more', { count: grid.palette.length - MOST_ROWS })}
    </p>{/if}
  <button class="button" onclick={() => addTerrain(editor, t)}><Plus size={14} />{t('palette.add')}</button>
</section>

<style>
  .rows {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr) 52px 16px 24px;
    align-items: center;
    gap: 4px 5px;
    margin-bottom: 8px;
  }
  .muted {
    font-size: 11.5px;
  }
  .wide {
    grid-column: span 2;
  }
  .icon {
    width: 24px;
    height: 24px;
  }
  [type='color'] {
    width: 24px;
    height: 24px;
  }
  ::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  ::-webkit-color-swatch {
    border: 1px solid var(--edge);
    border-radius: 6px;
  }
</style>
