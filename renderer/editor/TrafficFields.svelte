<script lang="ts">
  import { USUAL_SPEED } from '#shared/maps/distance';
  import { getEdge, type Graph } from '#shared/maps/graph';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import CommandSwitch from '../ui/CommandSwitch.svelte';
  import TextField from '../ui/TextField.svelte';
  import { setTraffic } from './selection-actions';
  import { parsePositive } from './typed-number';

  const { tab, graph }: { tab: Tab; graph: Graph } = $props();
  const edges = $derived([...tab.state.selection.edges]);
  const first = $derived(getEdge(graph, edges[0]));
  const common = (key: 'speed' | 'congestion', usual: number): string =>
    first![key] !== usual && edges.every((id) => graph.edges[key][id] === first![key])
      ? String(first![key])
      : '';
</script>

<section>
  <h2>{first ? t('traffic.selected', { count: edges.length }) : t('traffic.heading')}</h2>
  {#if first}
    <div class="form">
      <label>
        <span>{t(graph.positions === 'geographic' ? 'edge.speed.kmh' : 'edge.speed')}</span><TextField
          value={common('speed', 0)}
          placeholder={String(USUAL_SPEED)}
          oncommit={(text) => setTraffic(tab.editor, { speed: text.trim() ? parsePositive(text) : 0 })}
        />
      </label>
      <label>
        <span>{t('edge.congestion')}</span><TextField
          value={common('congestion', 1)}
          placeholder="1"
          oncommit={(text) => setTraffic(tab.editor, { congestion: text.trim() ? parsePositive(text) : 1 })}
        />
      </label>
    </div>
    <CommandSwitch id="closeEdge" text={t('edge.closed')} />
  {:else}<p class="muted">{t('traffic.invite')}</p>{/if}
</section>
