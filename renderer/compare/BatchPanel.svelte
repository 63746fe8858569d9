<script lang="ts">
  import { distinctNames } from '#shared/analysis/search-names';
  import { MEASURES, type Measure } from '#shared/batch/batch';
  import { distribution, runAt, scatter } from '#shared/batch/charts';
  import { MOST_RANDOM_QUERIES } from '#shared/batch/random-queries';
  import { summarise } from '#shared/batch/summary';
  import { formatCost, formatCount, formatMs } from '#shared/locales/numbers';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { workspace } from '../app/workspace.svelte';
  import { parseWhole } from '../editor/typed-number';
  import { settings } from '../export/settings.svelte';
  import Chart from '../ui/Chart.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import TextField from '../ui/TextField.svelte';

  const { tab }: { tab: Tab } = $props();
  const { batch } = $derived(tab);
  const { results, outdated } = $derived(batch);
  const kind = $derived(tab.document.map.kind);
  let measure = $state<Measure>('expanded');
  const number = (value?: number): string =>
    value === undefined ? '–' : value >= 1000 ? formatCount(Math.round(value)) : formatCost(value);

  function exportCsv(): void {
    [settings.kind, settings.extensions.table] = ['table', 'csv'];
    workspace.dialog = 'export';
  }
</script>

<section>
  <p class="muted">{t('batch.about')}</p>
  <div class="form">
    <label>
      <span>{t('cli.row.queries')}</span><TextField
        value={String(batch.count)}
        oncommit={(text) => (batch.count = parseWhole(text, 1, MOST_RANDOM_QUERIES))}
      />
    </label>
    <label>
      <span>{t('generate.seed')}</span><TextField
        value={String(batch.seed)}
        oncommit={(text) => (batch.seed = parseWhole(text, 0, 2 ** 32 - 1))}
      />
    </label>
  </div>
  <p class="buttons">
    <button class="button" disabled={batch.running} onclick={() => batch.start('random')}>
      {t('batch.random')}
    </button>
    {#if kind === 'grid'}<button
        class="button"
        disabled={batch.running}
        onclick={() => batch.start('scenario')}
      >
        {t('batch.chooseScenario')}
      </button>{/if}
  </p>
</section>
{#if results}
  {const summaries = $derived(summarise(results))}
  {const names = $derived(distinctNames(kind, results.searches, t))}
  {const dots = $derived(scatter(kind, results, t, measure))}
  {const curves = $derived(distribution(kind, results, t, measure))}
  {const wrong = $derived(summaries.reduce((sum, { wrong }) => sum + (wrong ?? 0), 0))}
  <section>
    <p role="status">
      {t('batch.done', {
        count: Math.min(...summaries.map(({ run }) => run)),
        ms: formatMs(results.wallMs),
        threads: results.threads,
      })}
      {#if results.cancelled}<span class="caution">{t('batch.cancelled')}</span>{/if}
      {#if results.queries.knownCost}<span class={wrong ? 'caution' : 'good'}>
          {t('batch.wrong', { count: wrong })}
        </span>{/if}
      {#if outdated}<span class="caution">{t('batch.outdated')}</span>{/if}
    </p>
    <div class="form">
      <SelectField
        label={t('inspector.show')}
        value={measure}
        choices={MEASURES.map((value) => ({ value, label: t(`batch.measure.${value}`) }))}
        onchange={(next) => (measure = next)}
      />
    </div>
    <table aria-label={t('inspector.batch')}>
      <thead>
        <tr>
          <th>{t('query.algorithm')}</th><th>{t('batch.solved')}</th><th>{t('batch.median')}</th><th>
            {t('batch.most')}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each summaries as { solved, measures }, i (i)}
          <tr>
            <td title={names[i]}>{names[i]}</td><td>{formatCount(solved)}</td><td>
              {number(measures[measure]?.median)}
            </td><td>{number(measures[measure]?.max)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
  <section data-chart="scatter">
    <div class="titled">
      <h2>{t('batch.click')}</h2>
      <button class="link" onclick={exportCsv}>{t('batch.export')}</button>
    </div>
    <Chart
      chart={dots}
      onpick={outdated ? undefined : (series, index) => batch.open(runAt(dots, { series, index }))}
    />
  </section>
  <section>
    <h2>{t('batch.distributions')}</h2>
    <Chart chart={curves} />
  </section>
{/if}

<style>
  p {
    margin: 0 0 8px;
  }

  .buttons {
    margin: 8px 0 0;
  }

  td:first-child {
    white-space: normal;
  }

  table {
    font-size: 12px;
  }
</style>
