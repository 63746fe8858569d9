<script lang="ts">
  import { questionFacts, ruleHint } from '#shared/analysis/practice';
  import { algorithmName } from '#shared/analysis/search-names';
  import { placeName } from '#shared/maps/places';
  import { nameOrder } from '#shared/search/frontiers/ties';
  import { say, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { workspace } from '../app/workspace.svelte';
  import { parseWhole } from '../editor/typed-number';
  import CommandButton from '../ui/CommandButton.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import TextField from '../ui/TextField.svelte';

  const MOST_CHOICES = 40;
  const TONES = { right: 'good', tie: 'caution', wrong: 'bad' };
  const HINTS = ['command.hint', 'practice.numbers', 'practice.reveal'] as const;

  const { tab }: { tab: Tab } = $props();
  const { practice, session } = $derived(tab);
  const { map, search } = $derived(tab.document);
  // A cursor is the same object at every step, so what is said of it must be derived from the progress.
  const told = $derived(
    session.progress.cursor && {
      facts: questionFacts(session.progress.cursor, t),
      rule: ruleHint(session.progress.cursor, t),
    },
  );
  const rewound = $derived(session.timeline.step < practice.limit);
  // By name, so that the order gives nothing away.
  const choices = $derived.by(() => {
    const { cursor } = session.progress;
    return cursor && cursor.frontierSize <= MOST_CHOICES
      ? [...new Set(cursor.frontier().map((entry) => cursor.trace.placeOf(entry)))].sort(nameOrder(map))
      : [];
  });
</script>

<section>
  {#if practice.question !== null}
    <h2>{t('practice.question', { number: practice.asked + 1 })}</h2>
    <p class="sentence">{t(`practice.ask.${map.kind}`, { algorithm: algorithmName(search, t) })}</p>
    {#if told && !rewound}<p class="buttons">
        {#each told.facts as fact (fact)}<span class="chip">{fact}</span>{/each}
      </p>{/if}
  {:else if practice.finished}<h2>{t('practice.done')}</h2>
  {:else}<p class="sentence">
      {session.shown?.problem
        ? say(session.shown.problem)
        : t(session.live ? 'result.searching' : 'practice.invite')}
    </p>{/if}
  <p class={['sentence verdict', practice.verdict && TONES[practice.verdict.kind]]} role="status">
    <Sentence text={practice.verdict?.sentence ?? ''} />
  </p>
</section>
{#if practice.question !== null && told}
  {#if rewound}<p><CommandButton id="toEnd" text={t('practice.back')} /></p>{:else}
    {#if practice.meanwhile.length > 0}
      <section>
        <h2>{t('practice.meanwhile')}</h2>
        {#each practice.meanwhile as text, i (i)}<p><Sentence {text} /></p>{/each}
      </section>
    {/if}
    {#if choices.length > 0}
      <section aria-label={t('practice.choices')}>
        <h2>{t('practice.choices')}</h2>
        <p class="buttons">
          {#each choices as place, i (i)}<button class="button" onclick={() => practice.answer(place)}>
              {placeName(map, place)}
            </button>{/each}
        </p>
      </section>
    {/if}
    <section>
      {#if practice.hints > 0}<p class="sentence hint" role="status">{told.rule}</p>{/if}
      <CommandButton id="hint" text={t(HINTS[practice.hints])} />
    </section>
  {/if}
{/if}
{#if practice.asked > 0}
  <section>
    <h2>{t('practice.score')}</h2>
    {#if practice.finished}<p class="score">{practice.right} / {practice.asked}</p>{/if}
    <p>
      {t('practice.tally', { right: practice.right, all: practice.asked })}
      <span class="muted">{t('practice.ties')}</span>
    </p>
  </section>
{/if}
<section class="buttons">
  <CommandButton id="newExercise" kind={practice.finished ? 'button primary' : 'button'} />
  <button class="button" disabled={!session.live} onclick={() => practice.restart()}>
    {t('practice.again')}
  </button>
</section>
<section class="form">
  <label>
    <span>{t('practice.seed')}</span><TextField
      value={String(practice.seed ?? '')}
      oncommit={(text) => workspace.openExercise(parseWhole(text, 0, 999_999_999))}
    />
  </label>
</section>

<style>
  .verdict {
    min-height: 4.5em;
    margin-top: 8px;
  }

  .hint {
    margin-bottom: 8px;
  }

  .score {
    font-size: 26px;
    font-weight: 700;
  }
</style>
