<script lang="ts">
  import { trainingFacts, trainingPlot, trainingScores } from '#shared/analysis/training-views';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { parseWhole } from '../editor/typed-number';
  import Chart from '../ui/Chart.svelte';
  import TextField from '../ui/TextField.svelte';

  const { tab }: { tab: Tab } = $props();
  const { trainer } = $derived(tab);
  const { report, share, outdated } = $derived(trainer);
</script>

<section aria-label={t('train.heading')}>
  <h2>{t('train.heading')}</h2>
  <p class="muted">{t('train.about')}</p>
  <div class="row">
    {#if share === null}
      <label class="muted">
        {t('train.seed')}<TextField
          value={String(trainer.seed)}
          oncommit={(text) => (trainer.seed = parseWhole(text, 0, 2 ** 32 - 1))}
        />
      </label>
      <button class="button" onclick={() => trainer.start()}>{t('train.start')}</button>
    {:else}
      <progress aria-label={t('train.heading')} value={share}></progress>
      <button class="button" onclick={() => trainer.cancel()}>{t('dialog.cancel')}</button>
    {/if}
  </div>
  {#if outdated}<p class="caution" role="status">{t('train.outdated')}</p>{/if}
  {#if report?.queries === 0}<p>{t('train.noQueries')}</p>{:else if report}
    {const [heads, ...rows] = $derived(trainingScores(report, t))}
    <table {@attach (table) => table.scrollIntoView({ block: 'center' })}>
      <thead>
        <tr>
          {#each heads as head, i (i)}<th>{head}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, i (i)}<tr>
            {#each row as cell, j (j)}<td>{cell}</td>{/each}
          </tr>{/each}
      </tbody>
    </table>
    <p class="muted">
      {trainingFacts(report, t)
        .map(([name, value]) => t('worksheet.fact', { name: t(name), value }))
        .join(' · ')}
    </p>
    {#if tab.document.search.heuristic !== 'learned'}<p>
        <button class="button primary" onclick={() => tab.editor.setSearch({ heuristic: 'learned' })}>
          {t('train.use')}
        </button>
      </p>{/if}
    <Chart chart={trainingPlot(report, t)} />
  {/if}
</section>

<style>
  p,
  .row {
    margin: 6px 0;
  }

  .row,
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }

  progress {
    flex: 1;
  }
</style>
