<script lang="ts">
  import type { AnyMap } from '#shared/maps/document';
  import { LEGEND_ICON, legendFor } from '#shared/scene/legend';
  import { svgFigure } from '#shared/scene/svg';
  import type { AlgorithmId } from '#shared/search/settings';
  import { appearance, t } from '../app/appearance.svelte';

  const { map, algorithm }: { map: AnyMap; algorithm: AlgorithmId | null } = $props();
  const side = 2 * LEGEND_ICON;
</script>

<ul class="card" aria-label={t('legend.label')}>
  {#each legendFor(map, appearance.theme, t, algorithm) as { text, icon }, i (i)}
    {const { tag, attributes } = $derived(svgFigure(icon))}
    <li>
      <svg
        width={side}
        height={side}
        viewBox="{-LEGEND_ICON} {-LEGEND_ICON} {side} {side}"
        aria-hidden="true"
      >
        <svelte:element this={tag} {...attributes} />
      </svg>{text}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 11px;
    padding: 8px 11px;
    font-size: 12.5px;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 4px;
  }
</style>
