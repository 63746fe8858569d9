<script lang="ts">
  import { auditPlot } from '#shared/analysis/audit-views';
  import { heuristicName } from '#shared/analysis/search-names';
  import { formatCost, formatShare } from '#shared/locales/numbers';
  import { placeName } from '#shared/maps/places';
  import { say, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { selectPlace } from '../editor/selection-actions';
  import Chart from '../ui/Chart.svelte';
  import Training from './Training.svelte';

  const { tab }: { tab: Tab } = $props();
  const { audit, problem } = $derived(tab.audit);
  const document = $derived(tab.analysed);
  const { map } = $derived(document);

  $effect(() => tab.audit.request(document));
  $effect(() => {
    const { audit } = tab;
    return () => audit.stop();
  });
</script>

{#snippet list(
  label: string,
  heads: string[],
  rows: { place: number; name: string; numbers: number[] }[],
  all: number,
)}
  {#if rows.length > 0}
    <section>
      <h2>{label}</h2>
      <table aria-label={label}>
        <thead>
          <tr>
            {#each heads as head (head)}<th>{head}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as { place, name, numbers }, i (i)}
            <tr>
              <td>
                <button class="link" onclick={() => selectPlace(tab.editor, place)}>{name}</button>
              </td>{#each numbers as number, j (j)}<td>{formatCost(number)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if all > rows.length}<p class="muted">{t('inspector.more', { count: all - rows.length })}</p>{/if}
    </section>
  {/if}
{/snippet}

{#if audit}
  {const moves = $derived(audit.inconsistent.length / 3)}
  {const plot = $derived(auditPlot(audit, t))}
  <section class="sentence" role="status">
    <h2>{heuristicName(audit.heuristic, t)}</h2>
    <p>
      {#if audit.overestimates}<b class="bad">{t('audit.inadmissible')}</b>
        {t('audit.inadmissible.about', { count: audit.overestimates })}
      {:else}<b class="good">{t('audit.admissible')}</b> {t('audit.admissible.about')}{/if}
    </p>
    <p>
      {#if moves}<b class="caution">{t('audit.inconsistent')}</b>
        {t('audit.inconsistent.about', { count: moves })}
      {:else}<b class="good">{t('audit.consistent')}</b> {t('audit.consistent.about')}{/if}
    </p>
    <p class="muted">
      {audit.accuracy === null ? '' : t('audit.accuracy', { share: formatShare(audit.accuracy) })}
      {map.kind === 'graph' ? t('audit.notes') : ''}
    </p>
  </section>
  <section>
    <h2>{plot.title}</h2>
    <Chart chart={plot} onpick={(series, index) => selectPlace(tab.editor, plot.dots[series][index].place)} />
  </section>
  {@render list(
    t('audit.overestimating'),
    [t(`inspector.place.${map.kind}`), 'h', t('audit.trueCost')],
    audit.listed.overestimates.map(({ place, h, trueCost }) => ({
      place,
      name: placeName(map, place),
      numbers: [h, trueCost],
    })),
    audit.overestimates,
  )}
  {@render list(
    t('audit.inconsistentEdge'),
    [t('audit.move'), t('audit.fall'), t('edge.cost')],
    audit.listed.inconsistencies.map(({ from, to, cost, hFrom, hTo }) => ({
      place: from,
      name: `${placeName(map, from)} → ${placeName(map, to)}`,
      numbers: [hFrom - hTo, cost],
    })),
    moves,
  )}
{:else}<p class="sentence" role="status">{problem ? say(problem) : t('audit.working')}</p>{/if}
<Training {tab} />
