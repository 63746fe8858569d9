<script lang="ts">
  import { edgeIds, getEdge, nodeIds } from '#shared/maps/graph';
  import { DIAGONALS } from '#shared/maps/grid';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { edgeChange, pricing, renaming } from '../editor/graph-edits';
  import Palette from '../editor/Palette.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import TextField from '../ui/TextField.svelte';

  const { tab }: { tab: Tab } = $props();
  const { editor } = $derived(tab);
  const { map, title } = $derived(tab.document);
  const {
    nodes: [node],
    edges: [edge],
  } = $derived(tab.state.selection);
</script>

<section class="form">
  <label>
    <span>{t('map.title')}</span><TextField
      value={title}
      oncommit={(title) => editor.change([{ type: 'document', set: { title } }])}
    />
  </label>
  <span class="muted">{t('map.size')}</span>
  {#if map.kind === 'graph'}
    {t('map.graphSize', { nodes: nodeIds(map).length, edges: edgeIds(map).length })}
  {:else}
    {map.width} × {map.height}
    <SelectField
      label={t('map.coordinates')}
      value={map.coordinates}
      choices={(['x-y', 'row-column'] as const).map((value) => ({ value, label: t(`coordinates.${value}`) }))}
      onchange={(coordinates) => editor.change([{ type: 'grid', set: { coordinates } }])}
    />
    <SelectField
      label={t('map.diagonal')}
      value={String(map.diagonal)}
      choices={DIAGONALS.map((length) => ({
        value: String(length),
        label: length === Math.SQRT2 ? '√2' : String(length),
      }))}
      onchange={(length) => editor.change([{ type: 'grid', set: { diagonal: Number(length) } }])}
    />
  {/if}
</section>
{#if map.kind === 'grid'}<Palette {tab} grid={map} />{/if}
{#if map.kind === 'graph' && node !== undefined}
  <section class="form">
    <label>
      <span>{t('node.name')}</span><TextField
        value={map.nodes.name[node] ?? ''}
        oncommit={(text) => editor.change(renaming(map, node, text))}
      />
    </label>
  </section>
{:else if map.kind === 'graph' && edge !== undefined}
  {const { cost, twoWay } = $derived(getEdge(map, edge)!)}
  <section class="form">
    <label>
      <span>{t('edge.cost')}</span><TextField
        value={String(cost ?? '')}
        oncommit={(text) => editor.change(pricing(map, [edge], text))}
      />
    </label>
    <SelectField
      label={t('edge.direction')}
      value={twoWay ? 'twoWay' : 'oneWay'}
      choices={(['twoWay', 'oneWay'] as const).map((value) => ({ value, label: t(`edge.${value}`) }))}
      onchange={(way) => editor.change([edgeChange(map, edge, { twoWay: way === 'twoWay' })])}
    />
  </section>
{/if}
