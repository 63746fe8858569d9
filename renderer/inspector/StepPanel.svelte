<script lang="ts">
  import { currentLine, pseudocode } from '#shared/analysis/pseudocode';
  import { NAME_MARK, stepSentence } from '#shared/analysis/step-sentence';
  import { formatCost, formatCount } from '#shared/locales/numbers';
  import { placeName } from '#shared/maps/places';
  import { rulesFor } from '#shared/search/rules';
  import { keyOf, nextEntries } from '#shared/trace/frontier-order';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { paced } from './paced.svelte';

  const ROWS = 8;

  const { tab }: { tab: Tab } = $props();
  const { map, search } = $derived(tab.document);
  const progress = paced(() => tab.session);

  const step = $derived.by(() => {
    const { cursor, result } = progress.current;
    if (!cursor) return null;
    const { trace } = cursor;
    const next = nextEntries(cursor, map, ROWS);
    const { heuristic, order } = trace.header;
    const columns =
      heuristic === 'zero'
        ? ['g']
        : order.kind === 'best' && order.gWeight > 0
          ? ['g', 'h', 'f']
          : ['g', 'h'];
    return {
      number: cursor.step,
      sentence: stepSentence(cursor, map, next[0], t),
      line: result?.status === 'no-path' ? 'fail' : currentLine(cursor),
      columns,
      rows: next.map((entry) => ({
        name: placeName(map, trace.placeOf(entry)),
        numbers: [trace.gOf(entry), trace.hOf(entry), keyOf(trace, entry) ?? 0].slice(0, columns.length),
      })),
      more: cursor.frontierSize - next.length,
    };
  });
</script>

{#if step}
  <section>
    <h2>{t('inspector.stepNumber', { step: formatCount(step.number) })}</h2>
    <p class="sentence" aria-live={tab.session.timeline.playing ? 'off' : 'polite'}>
      {#each step.sentence.split(NAME_MARK) as part, i (i)}{#if i % 2}<b>{part}</b>{:else}{part}{/if}{/each}
    </p>
  </section>
  <section>
    <h2>{t('inspector.frontier')}</h2>
    {#if step.rows.length > 0}
      <table aria-label={t('inspector.frontier')}>
        <thead>
          <tr>
            <th>{t(`inspector.place.${map.kind}`)}</th>{#each step.columns as column (column)}<th>
                {column}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each step.rows as row, i (i)}
            <tr>
              <td>{row.name}</td>{#each row.numbers as number, j (j)}<td>{formatCost(number)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if step.more > 0}<p class="muted more">{t('inspector.more', { count: step.more })}</p>{/if}
    {:else}<p class="muted">{t('inspector.emptyFrontier')}</p>{/if}
  </section>
{:else}
  <section>
    <h2>{t(`algorithm.${search.algorithm}`)}</h2>
    <p class="sentence">
      {t(`algorithm.${search.algorithm}.about`)}{t('sentence.stop')}{t('sentence.separator')}{tab.session.live
        ? ''
        : t('inspector.invite')}
    </p>
  </section>
{/if}
<section>
  <h2>{t('inspector.pseudocode')}</h2>
  {#each pseudocode(search.algorithm, rulesFor(map, search)) as { role, text, indent } (text)}
    <code class={{ current: role === step?.line }} style:padding-left="{6 + indent * 13}px">{t(text)}</code>
  {/each}
</section>

<style>
  .sentence {
    min-height: 4.5em;
    font-size: 13.5px;
    line-height: 1.5;
    overflow-wrap: anywhere;
    user-select: text;
  }
  b {
    font-weight: 620;
  }
  td:not(:first-child) {
    min-width: 52px;
  }
  tbody tr:first-child {
    background: var(--sunken);
    font-weight: 650;
  }
  .more {
    padding: 2px 8px;
  }
  code {
    display: block;
    margin: 0 -6px;
    padding: 2px 6px;
    border-radius: 5px;
    font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font-size: 11.5px;
  }
  .current {
    background: var(--accentSoft);
  }
</style>
