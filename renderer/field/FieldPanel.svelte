<script lang="ts">
  import { formatCost, formatMs } from '#shared/locales/numbers';
  import { placeName } from '#shared/maps/places';
  import { say, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';

  const { tab }: { tab: Tab } = $props();
  const { field, problem, place, route } = $derived(tab.field);

  $effect(() => void tab.field.request(tab.analysed));
  $effect(() => {
    const { field } = tab;
    return () => field.stop();
  });
</script>

<section class="sentence">
  <h2>{t('field.title')}</h2>
  <p>{t('field.about')}</p>
  <p class="muted" role="status">
    {problem
      ? say(problem)
      : field
        ? t(`field.ran.${field.processor}`, { ms: formatMs(field.ms) })
        : t('field.computing')}
  </p>
</section>
{#if field}
  {const name = $derived(place === null ? '' : placeName(tab.document.map, place))}
  <p class="sentence" role="status">
    {place === null
      ? t('field.hover')
      : route
        ? t('field.from', { name, cost: formatCost(route.cost) })
        : t('field.cutOff', { name })}
  </p>
{/if}
