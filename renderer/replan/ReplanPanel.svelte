<script lang="ts">
  import { formatCost, formatMs } from '#shared/locales/numbers';
  import { placeName } from '#shared/maps/places';
  import { repairPlot } from '#shared/replan/episode-view';
  import { say, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { parsePositive } from '../editor/typed-number';
  import Chart from '../ui/Chart.svelte';
  import TextField from '../ui/TextField.svelte';

  const ROWS = 8;

  const { tab }: { tab: Tab } = $props();
  const { walk } = $derived(tab);
  const { kind } = $derived(tab.document.map);

  const frame = $derived(kind === 'grid' ? tab.document.frame : null);
  const unit = $derived(frame?.cellSize ?? 1);

  // The pane has moved the episode to the step on show.
  const now = $derived(walk.pane && { view: walk.view!, episode: walk.view!.episode });
  const repair = $derived(now?.episode.repair);
  const status = $derived.by(() => {
    if (walk.problem) return say(walk.problem);
    if (!now?.episode.tick) return t(now ? 'replan.before' : 'practice.invite');
    const { tick, costWalked, position, document } = now.episode;
    if (tick.reason) return say(tick.reason);
    const values = {
      name: placeName(document.map, position!),
      cost: formatCost(costWalked),
      left: formatCost(now.episode.plan()?.cost ?? 0),
    };
    return t(tick.status === 'arrived' ? 'replan.arrived' : 'replan.walking', values);
  });
  /** The selected place first, if the repair touched it. */
  const rows = $derived.by(() => {
    if (!repair) return [];
    const selected = tab.place === null ? -1 : walk.view!.touchedIndex(tab.place);
    return [
      ...new Set([...(selected < 0 ? [] : [selected]), ...repair.touched.places.subarray(0, ROWS).keys()]),
    ];
  });
  const change = (before: number, after: number): string =>
    before === after ? formatCost(after) : `${formatCost(before)} → ${formatCost(after)}`;
</script>

<section>
  <p class="sentence status" aria-live={tab.session.timeline.playing ? 'off' : 'polite'}>{status}</p>
  <p class="muted">
    {tab.session.timeline.step < tab.session.timeline.last ? t('replan.rewound') : t(`replan.invite.${kind}`)}
  </p>
</section>
<section class="form">
  <label>
    <span>
      {frame ? t('replan.sensor.world', { unit: frame.unit }) : t(`replan.sensor.${kind}`)}
    </span><TextField
      value={walk.settings.sensorRange ? formatCost(walk.settings.sensorRange * unit) : ''}
      placeholder={t('replan.seesAll')}
      oncommit={(text) => walk.choose({ sensorRange: text.trim() ? parsePositive(text) / unit : null })}
    />
  </label>
</section>
{#if repair}
  {const { places, g, gBefore, rhs, rhsBefore } = $derived(repair.touched)}
  <section>
    <h2>{t('replan.chart')}</h2>
    <Chart chart={repairPlot(now!.episode, t(`algorithm.${walk.settings.algorithm}`), t)} />
  </section>
  <section aria-label={t('replan.latest')}>
    <h2>{t('replan.latest')}</h2>
    <p>
      {t(repair.afresh ? 'replan.searched' : 'replan.repaired', {
        count: repair.expanded,
        fresh: repair.astar.expanded,
      })}
      <span class="muted">
        {t('replan.times', { ms: formatMs(repair.ms), fresh: formatMs(repair.astar.ms) })}
      </span>
    </p>
    {#if rows.length > 0}
      <table>
        <thead><tr><th>{t(`inspector.place.${kind}`)}</th><th>g</th><th>rhs</th></tr></thead>
        <tbody>
          {#each rows as i (i)}<tr class={{ selected: places[i] === tab.place }}>
              <td>{placeName(walk.view!.episode.document.map, places[i])}</td><td>
                {change(gBefore[i], g[i])}
              </td><td>{change(rhsBefore[i], rhs[i])}</td>
            </tr>{/each}
        </tbody>
      </table>
      <p class="muted">
        {places.length > rows.length
          ? `${t('inspector.more', { count: places.length - rows.length })} · `
          : ''}{t('replan.terms')}
      </p>
    {/if}
  </section>
{/if}

<style>
  .status {
    min-height: 3em;
  }

  td {
    height: 24px;
    font-size: 12px;
  }

  .selected {
    background: var(--selectionSoft);
  }
</style>
