<script lang="ts">
  import type { AnyMap } from '#shared/maps/document';
  import { LEGEND_ICON, legendFor } from '#shared/scene/legend';
  import { svgFigure } from '#shared/scene/svg';
  import { appearance, t } from '../app/appearance.svelte';

  const { kind, searched }: { kind: AnyMap['kind']; searched: boolean } = $props();
  const side = 2 * LEGEND_ICON;
</script>

<ul class="card" aria-label={t('legend.label')}>
  {#each legendFor(kind, appearance.theme, searched) as { label, icon } (label)}
    {const { tag, attributes } = $derived(svgFigure(icon))}
    <li>
      <svg
        width={side}
        height={side}
        viewBox="{-LEGEND_ICON} {-LEGEND_ICON} {side} {side}"
        aria-hidden="true"
      >
        <svelte:element this={tag} {...attributes} />
      </svg>{t(label)}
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
