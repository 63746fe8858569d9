<script lang="ts">
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import BackgroundFields from '../editor/BackgroundFields.svelte';
  import GraphFields from '../editor/GraphFields.svelte';
  import GridFields from '../editor/GridFields.svelte';
  import TerrainList from '../editor/TerrainList.svelte';
  import TrafficFields from '../editor/TrafficFields.svelte';
  import TextField from '../ui/TextField.svelte';

  const { tab }: { tab: Tab } = $props();
  const { map, title } = $derived(tab.settled);
</script>

<section class="form">
  <label>
    <span>{t('map.title')}</span><TextField
      value={title}
      oncommit={(title) => tab.editor.change([{ type: 'document', set: { title } }])}
    />
  </label>
  {#if map.kind === 'graph'}<GraphFields {tab} graph={map} />{:else}<GridFields {tab} grid={map} />{/if}
</section>
{#if map.kind === 'grid'}<TerrainList {tab} grid={map} />{:else}<TrafficFields {tab} graph={map} />{/if}
<BackgroundFields {tab} />
