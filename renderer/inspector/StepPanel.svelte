<script lang="ts">
  import { neighbourSentence } from '#shared/analysis/fine-steps';
  import { currentLine, type LineRole } from '#shared/analysis/pseudocode';
  import { boundFacts, choiceSentence, stepSentence } from '#shared/analysis/step-sentence';
  import { formatCount } from '#shared/locales/numbers';
  import { placeName } from '#shared/maps/places';
  import { nextEntries } from '#shared/trace/frontier-order';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { selectPlace } from '../editor/selection-actions';
  import Sentence from '../ui/Sentence.svelte';
  import FrontierTable from './FrontierTable.svelte';
  import { paced } from '../playback/paced.svelte';
  import PlaceHistory from './PlaceHistory.svelte';
  import Pseudocode from './Pseudocode.svelte';
  import Watching from './Watching.svelte';

  const ROWS = 8;
  /** A course’s graph has all of its closed list shown. */
  const mostClosed = (places: number): number => (places <= 40 ? 40 : 8);

  const { tab }: { tab: Tab } = $props();
  const { map, search } = $derived(tab.document);
  const { fine, timeline } = $derived(tab.session);
  const progress = paced(() => tab.session);

  const step = $derived.by(() => {
    const { cursor, result } = progress.current;
    if (!cursor) return null;
    const { trace } = cursor;
    const { part } = timeline;
    const next = nextEntries(cursor, map, ROWS);

    const line: LineRole =
      part !== null ? (part ? 'add' : 'take') : result?.status === 'no-path' ? 'end' : currentLine(cursor);
    return {
      trace,
      number: cursor.step,
      facts: [
        ...boundFacts(trace, cursor.step, t),
        part && t('inspector.neighbour', { number: part, all: fine.neighbours.length }),
      ].filter(Boolean),
      sentence: fine.neighbour
        ? neighbourSentence(cursor, map, fine.neighbour, t)
        : (part === 0 ? choiceSentence : stepSentence)(cursor, map, t),
      line,
      next,
      size: cursor.frontierSize,
      closed: cursor.closed(mostClosed(trace.header.places)),
    };
  });
</script>

{#if step}
  <section>
    <h2>
      {t('inspector.stepNumber', { step: formatCount(step.number) })}
      {#each step.facts as fact, i (i)}<span class="chip fact">{fact}</span>{/each}
    </h2>
    <p class="sentence" aria-live={timeline.playing ? 'off' : 'polite'}><Sentence text={step.sentence} /></p>
  </section>
  <PlaceHistory {tab} />
  <FrontierTable {tab} trace={step.trace} entries={step.next} size={step.size} />
  <section aria-label={t('inspector.closed')}>
    <h2>{t('inspector.closed')}</h2>
    <p class="buttons closed">
      {step.closed.more ? '…' : ''}
      {#each step.closed.places as place, i (i)}<button
          class="chip"
          tabindex="-1"
          onclick={() => selectPlace(tab.editor, place)}
        >
          {placeName(map, place)}
        </button>{:else}<span class="muted">{t('inspector.noneClosed')}</span>{/each}
    </p>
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
<Pseudocode document={tab.document} line={step?.line} />
<Watching {tab} />

<style>
  .sentence {
    min-height: 4.5em;
  }

  .fact {
    margin-left: 6px;
    background: var(--accentSoft);
    color: var(--text);
    letter-spacing: 0;
    text-transform: none;
    white-space: nowrap;
  }

  .closed {
    gap: 4px;
    font-size: 12px;
  }
</style>
