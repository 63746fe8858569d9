<script lang="ts">
  import { LEGEND_ICON, type LegendItem } from '#shared/scene/legend';
  import { t } from '../app/appearance.svelte';
  import Drawing from '../ui/Drawing.svelte';

  const { items }: { items: LegendItem[] } = $props();
</script>

<ul class="card" aria-label={t('legend.label')}>
  {#each items as { text, icon, width }, i (i)}
    <li>
      <Drawing drawing={{ width, height: 2 * LEGEND_ICON, figures: icon }} origin={-LEGEND_ICON} />{text}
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
