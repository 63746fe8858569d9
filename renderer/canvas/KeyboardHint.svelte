<script lang="ts">
  import { formatCost } from '#shared/locales/numbers';
  import { travelCost } from '#shared/maps/distance';
  import { placeName } from '#shared/maps/places';
  import { describeTerrain } from '#shared/maps/terrains';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { cellUnder, edgeAt, nodeAt } from '../editor/tools/picking';

  const { tab }: { tab: Tab } = $props();
  const { map } = $derived(tab.document);

  const under = $derived.by(() => {
    const { editor, state } = tab;
    if (!state.hover) return '';
    if (map.kind === 'grid') {
      const cell = cellUnder(editor, state.hover);
      return cell === null ? '' : `${placeName(map, cell)} ${describeTerrain(map, map.cells[cell], t)}`;
    }
    const node = nodeAt(editor, state.hover);
    if (node !== null) return placeName(map, node);
    const edge = edgeAt(editor, state.hover);
    return edge === null
      ? t('pointer.nothing')
      : `${placeName(map, map.edges.from[edge])} – ${placeName(map, map.edges.to[edge])}, ${formatCost(travelCost(map, edge))}`;
  });
</script>

<p class="card">
  <b role="status">{under} {tab.state.gesturing ? t('pointer.holding') : ''}</b>
  <span class="muted">{t(`pointer.keys.${map.kind}`)}</span>
</p>

<style>
  p {
    position: absolute;
    bottom: 62px;
    left: 14px;
    max-width: 70%;
    padding: 6px 11px;
    font-size: 12px;
    pointer-events: none;
  }

  b {
    display: block;
    min-height: 1.45em;
  }
</style>
