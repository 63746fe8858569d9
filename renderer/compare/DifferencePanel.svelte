<script lang="ts">
  import { expandedBy } from '#shared/analysis/comparison';
  import { choiceSentence } from '#shared/analysis/step-sentence';
  import { formatCount } from '#shared/locales/numbers';
  import type { Bars } from '#shared/scene/charts/chart';
  import { Cursor } from '#shared/trace/cursor';
  import type { Trace } from '#shared/trace/trace';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import Chart from '../ui/Chart.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import Sentence from '../ui/Sentence.svelte';

  const { tab }: { tab: Tab } = $props();
  const { names, pair, traces, parting } = $derived(tab.comparison);
  const { map } = $derived(tab.settled);

  function choiceAt(trace: Trace, step: number): string {
    if (step > trace.lastStep) return t('difference.over');
    const cursor = new Cursor(trace);
    cursor.seek(step);
    return choiceSentence(cursor, map, t);
  }

  function shares(both: readonly [Trace, Trace]): Bars {
    const counts = [0, 0, 0, 0];
    for (const by of expandedBy(both)) counts[by]++;
    const labels = [...pair.map((i) => t('difference.only', { name: names[i] })), t('difference.both')];
    return {
      kind: 'bars',
      title: t('difference.chart'),
      rows: labels.map((label, i) => ({ label, value: counts[i + 1], text: formatCount(counts[i + 1]) })),
    };
  }
</script>

<section class="form">
  {#each ['difference.first', 'difference.second'] as const as label, side (label)}
    <SelectField
      label={t(label)}
      value={String(pair[side])}
      choices={names.map((label, i) => ({ value: String(i), label }))}
      onchange={(run) => tab.comparison.pairWith(side, Number(run))}
    />
  {/each}
</section>
{#if traces}
  <section class="sentence">
    <p>{parting === null ? t('difference.none') : t('difference.at', { step: formatCount(parting) })}</p>
    {#if parting !== null}
      {#each traces as trace, side (side)}<p>
          <span class="chip">{names[pair[side]]}</span>
          <Sentence text={choiceAt(trace, parting)} />
        </p>{/each}
      <CommandButton id="firstDifference" />
    {/if}
  </section>
  <section>
    <h2>{t('difference.chart')}</h2>
    <Chart chart={shares(traces)} />
  </section>
{:else if !tab.session.live}<p class="sentence">{t('compare.invite')}</p>{/if}

<style>
  p {
    margin-bottom: 8px;
  }
</style>
