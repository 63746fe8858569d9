<script lang="ts">
  import {
    MEASURE_IDS,
    measureChart,
    measureText,
    outcomeText,
    type MeasureId,
  } from '#shared/analysis/comparison-table';
  import { sayAll, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import ColouringField from '../inspector/ColouringField.svelte';
  import Chart from '../ui/Chart.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import SelectField from '../ui/SelectField.svelte';

  const { tab }: { tab: Tab } = $props();
  const { comparison, session } = $derived(tab);
  const { rows, sorting } = $derived(comparison);
  const why = $derived(
    new Map(
      session.runs.map(({ result, diagnosis }) => [result, diagnosis ? sayAll(diagnosis.why) : undefined]),
    ),
  );
</script>

{#snippet table(ids: MeasureId[])}
  <table>
    <thead>
      <tr>
        <th>{t('query.algorithm')}</th>
        {#each ids as id (id)}
          <th aria-sort={sorting?.by === id ? (sorting.descending ? 'descending' : 'ascending') : undefined}>
            <button title={t(`measure.${id}.about`)} onclick={() => comparison.sortBy(id)}>
              {t(`measure.${id}`)}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, i (i)}
        <tr>
          <td>{row.name}</td>
          {#each ids as id (id)}<td
              data-measure={id}
              class={id === 'excess'
                ? { good: row.result.optimal, caution: row.result.optimal === false }
                : null}
            >
              {measureText(id, row, t)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#if rows.length > 0}
  {@render table(MEASURE_IDS.slice(0, 3))}
  {@render table(MEASURE_IDS.slice(3))}
  <section>
    <div class="form">
      <ColouringField {tab} />
      <SelectField
        label={t('compare.chart')}
        value={comparison.charted}
        choices={MEASURE_IDS.map((value) => ({ value, label: t(`measure.${value}.about`) }))}
        onchange={(id) => (comparison.charted = id)}
      />
    </div>
    <Chart chart={measureChart(comparison.charted, rows, t)} />
  </section>
  <section>
    <h2>{t('compare.paths')}</h2>
    {#each rows as { name, result }, i (i)}
      <p>
        <b>{name}</b>
        {outcomeText(tab.document.map, result, t)} <span class="muted">{why.get(result)}</span>
      </p>
    {/each}
  </section>
{:else if !session.live}<p class="sentence">{t('compare.invite')}</p>{/if}
{#if session.searching}<p class="titled">
    <span class="spinner"></span>{t('result.searching')}<CommandButton
      id="cancel"
      text={t('dialog.cancel')}
    />
  </p>{/if}

<style>
  table {
    font-size: 12px;
  }

  th,
  td {
    height: 26px;
    padding: 0 0 0 9px;
  }

  :is(th, td):first-child {
    padding: 0;
    white-space: normal;
  }

  [aria-sort] {
    color: var(--current);
  }

  [aria-sort]::after {
    content: '↑';
  }

  [aria-sort='descending']::after {
    content: '↓';
  }

  [data-measure='excess'] {
    font-weight: 600;
  }

  .form,
  p {
    margin-bottom: 8px;
    font-size: 12px;
    user-select: text;
  }
</style>
