<script lang="ts">
  import { edgeIds, nodeIds, OBJECTIVES, POSITIONS, type Graph } from '#shared/maps/graph';
  import { withPositions } from '#shared/maps/positions';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import SelectField from '../ui/SelectField.svelte';

  const { tab, graph }: { tab: Tab; graph: Graph } = $props();
  const kinds = $derived(POSITIONS.filter((kind) => kind !== 'geographic' || kind === graph.positions));
</script>

<span class="muted">{t('map.size')}</span>
{t('map.graphSize', { nodes: nodeIds(graph).length, edges: edgeIds(graph).length })}
<SelectField
  label={t('map.positions')}
  value={graph.positions}
  choices={kinds.map((value) => ({ value, label: t(`positions.${value}`) }))}
  onchange={(kind) =>
    kind !== 'geographic' &&
    tab.editor.change([{ type: 'document', set: { map: withPositions(graph, kind) } }])}
/>
<p class="muted">{t(`positions.${graph.positions}.about`)}</p>
<SelectField
  label={t('map.objective')}
  value={graph.objective}
  choices={OBJECTIVES.map((value) => ({ value, label: t(`objective.${value}`) }))}
  onchange={(objective) => tab.editor.change([{ type: 'graph', set: { objective } }])}
/>
<p class="buttons">
  <CommandButton id="table" />
  <CommandButton id="layout.force" />
  <CommandButton id="layout.tree" />
</p>

<style>
  p {
    grid-column: span 2;
  }
  .muted:is(p) {
    font-size: 12px;
  }
</style>
