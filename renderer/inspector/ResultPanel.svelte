<script lang="ts">
  import { pathText } from '#shared/analysis/search-names';
  import { formatCost, formatCount, formatMs } from '#shared/locales/numbers';
  import { worldLength } from '#shared/maps/frame';
  import { roadFacts } from '#shared/maps/geography';
  import { say, sayAll, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import CommandButton from '../ui/CommandButton.svelte';

  /** A longer path is shown by its two ends. */
  const MOST_PLACES = 30;

  const { tab }: { tab: Tab } = $props();
  const run = $derived(tab.session.shown);
  const { map, frame } = $derived(tab.document);
  const result = $derived(run?.result);
</script>

<section aria-label={t('result.heading')}>
  <header>
    <h2>{t('result.heading')}</h2>
    <CommandButton id="clear" kind="link" text={t('result.clear')} />
  </header>
  {#if result}
    {const tiles = $derived([
      ['cost', result.cost === null ? '–' : formatCost(result.cost)],
      ['edges', result.cost === null ? '–' : formatCount(result.path.length - 1)],
      ['expanded', formatCount(result.expanded)],
      ['time', formatMs(result.searchMs)],
    ] as const)}
    <dl>
      {#each tiles as [name, value] (name)}
        <div>
          <dt>{t(`result.${name}`)}</dt>
          <dd data-figure={name} class={{ long: tiles.some(([, text]) => text.length > 5) }}>{value}</dd>
        </div>
      {/each}
    </dl>
    <p class="verdict" role="status">
      {#if result.raise}
        <b class="caution">{t(`result.short.${result.raise as 'budget' | 'depthLimit' | 'beamWidth'}`)}</b>
        {result.bestCost === null
          ? t('result.noneAnyway')
          : t('result.thereIsOne', { best: formatCost(result.bestCost) })}
        <CommandButton
          id="options"
          kind="link"
          text={t('result.raise', { name: t(`rule.${result.raise}`) })}
        />
      {:else if result.status === 'no-path'}
        <b class="caution">{t('result.no-path')}</b>
        {result.bestCost === null
          ? t('result.no-path.about')
          : t('result.thereIsOne', { best: formatCost(result.bestCost) })}
      {:else if result.optimal}<b class="good">{t('result.optimal')}</b>
      {:else if result.bestCost === null}<b>{t('result.anyAngle')}</b>
      {:else}<b class="caution">{t('result.notOptimal', { best: formatCost(result.bestCost) })}</b>{/if}
      {sayAll(run?.diagnosis?.why ?? [])}
      {#if frame && map.kind === 'grid' && result.cost !== null}{t('result.length', {
          length: formatCost(worldLength(map, frame, result.path)),
          unit: frame.unit,
        })}{/if}
      {#if map.kind === 'graph' && map.positions === 'geographic' && result.edges.length > 0}
        {const { metres, seconds } = $derived(roadFacts(map, result.edges))}
        {t('result.road', { length: formatCount(Math.round(metres)) })}
        {seconds === null
          ? ''
          : t('result.duration', {
              minutes: Math.floor(Math.round(seconds) / 60),
              seconds: Math.round(seconds) % 60,
            })}
      {/if}
      <span class={{ apart: run?.diagnosis }}>{pathText(map, result.path, MOST_PLACES)}</span>
      {#if run?.truncated}{t('result.truncated')}{/if}
    </p>
  {:else if run?.problem}
    <p class="verdict" role="status"><b class="caution">{say(run.problem)}</b></p>
  {/if}
  {#if tab.session.searching}
    <div class={['searching', { quiet: run?.ended }]}>
      <span class="spinner"></span>{t('result.searching')}<CommandButton
        id="cancel"
        text={t('dialog.cancel')}
      />
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-bottom: 8px;
  }
  dl div {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    padding: 6px 8px;
    border-radius: 8px;
    background: var(--sunken);
  }
  dt {
    color: var(--muted);
    font-size: 11.5px;
    white-space: nowrap;
  }
  dd {
    font-size: 18px;
    font-weight: 700;
    line-height: 26px;
    user-select: text;
  }
  .long {
    font-size: 13px;
  }
  .verdict {
    max-height: 7.3em;
    overflow-y: auto;
    color: var(--muted);
    overflow-wrap: anywhere;
    user-select: text;
  }

  .apart {
    display: block;
  }

  .searching {
    display: flex;
    align-items: center;
    gap: 8px;
    background: var(--panel);
  }
  .searching :global(button) {
    margin-left: auto;
  }
  /* A live update covers the old result only if it takes long enough to notice. */
  .quiet {
    position: absolute;
    inset: 24px 0 0;
    animation: appear 0s 400ms backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
