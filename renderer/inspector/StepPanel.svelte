<script lang="ts">
  import { currentLine, pseudocode } from '#shared/analysis/pseudocode';
  import { boundKind, NAME_MARK, stepSentence } from '#shared/analysis/step-sentence';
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
    const columns =
      trace.header.heuristic === 'zero' ? ['g'] : trace.keyWeights?.g ? ['g', 'h', 'f'] : ['g', 'h'];
    const bound = trace.boundAt(cursor.step);
    return {
      number: cursor.step,
      iteration:
        trace.beginnings.length > 1
          ? t('inspector.iteration', { number: trace.iterationAt(cursor.step) + 1 })
          : '',
      bound: bound ? t(`inspector.bound.${boundKind(trace)}`, { bound: formatCost(bound.value) }) : '',
      sentence: stepSentence(cursor, map, next[0], t),
      line: result?.status === 'no-path' ? 'end' : currentLine(cursor),
      columns,
      rows: next.map((entry) => ({
        name: placeName(map, trace.placeOf(entry)),
        back: trace.sideOf(entry) === 1,
        numbers: [trace.gOf(entry), trace.hOf(entry), keyOf(trace, entry) ?? 0].slice(0, columns.length),
      })),
      more: cursor.frontierSize - next.length,
    };
  });
</script>

{#if step}
  <section>
    <h2>
      {t('inspector.stepNumber', { step: formatCount(step.number) })}
      {#each [step.iteration, step.bound].filter(Boolean) as fact (fact)}<span class="fact">
          {fact}
        </span>{/each}
    </h2>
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
              <td class={{ back: row.back }}>
                {row.back ? '← ' : ''}{row.name}
              </td>{#each row.numbers as number, j (j)}<td>{formatCost(number)}</td>{/each}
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
  {#each pseudocode(search.algorithm, rulesFor(map.kind, search)) as { role, text, indent } (text)}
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
    min-width: 42px;
    padding-left: 4px;
  }
  tbody tr:first-child {
    background: var(--sunken);
    font-weight: 650;
  }
  .back {
    color: var(--backLine);
  }
  .fact {
    margin-left: 6px;
    padding: 2px 7px;
    border-radius: 9px;
    background: var(--accentSoft);
    color: var(--text);
    letter-spacing: 0;
    text-transform: none;
    white-space: nowrap;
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
