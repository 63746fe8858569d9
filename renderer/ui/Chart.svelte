<script lang="ts">
  import { untrack } from 'svelte';
  import { formatCost } from '#shared/locales/numbers';
  import { chartDrawing, type Chart, type Plot } from '#shared/scene/charts/chart';
  import type { PlotDrawing } from '#shared/scene/charts/plot';
  import { appearance, t } from '../app/appearance.svelte';
  import Drawing from './Drawing.svelte';
  import { shownCharts } from './shown-charts';

  const MOVES: Record<string, number[]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    Home: [-Infinity, 0],
    End: [Infinity, 0],
  };

  const { chart, onpick }: { chart: Chart; onpick?(series: number, index: number): void } = $props();
  let width = $state(0);
  let pointed = $state.raw<ReturnType<PlotDrawing['pointAt']>>(null);
  const drawing = $derived(chartDrawing(chart, width, appearance.theme));

  $effect(() => {
    const shown = chart;
    pointed = null;
    untrack(() => shownCharts.add(shown));
    return () => shownCharts.delete(shown);
  });

  function point(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    pointed =
      onpick && chart.kind === 'plot'
        ? (drawing as PlotDrawing).pointAt(event.clientX - left, event.clientY - top)
        : null;
    if (pointed && event.type === 'click') onpick!(pointed.series, pointed.index);
  }

  /** Left and right go along a series, up and down to another, and Enter picks. */
  function onkeydown(event: KeyboardEvent): void {
    const { placed } = drawing as PlotDrawing;
    const dotted = [...placed.keys()].filter(
      (i) => placed[i].length > 0 && (chart as Plot).series[i].style === 'dots',
    );
    const [along, across] = MOVES[event.key] ?? [];
    if (event.key === 'Enter' && pointed) onpick!(pointed.series, pointed.index);
    if (along === undefined || dotted.length === 0) return;
    event.preventDefault();
    const series = pointed
      ? dotted.at((dotted.indexOf(pointed.series) + across) % dotted.length)!
      : dotted[0];
    pointed = {
      series,
      index: Math.max(0, Math.min(placed[series].length / 2 - 1, pointed ? pointed.index + along : 0)),
    };
  }
</script>

<div
  role="presentation"
  style:cursor={pointed && 'pointer'}
  onpointermove={point}
  onclick={point}
  {...onpick && {
    role: 'group',
    tabindex: 0,
    'aria-label': `${chart.title}. ${t('chart.keys')}`,
    'data-points': true,
    onkeydown,
  }}
>
  <!-- Measured apart from the drawing, whose height follows its width. -->
  <div bind:clientWidth={width}></div>
  {#if width > 0}<Drawing {drawing} label={chart.title} />{/if}
  {#if pointed && chart.kind === 'plot'}
    {const { label, points } = $derived(chart.series[pointed.series])}
    {const at = $derived(2 * pointed.index)}
    {const [x, y] = $derived((drawing as PlotDrawing).placed[pointed.series].slice(at, at + 2))}
    <i style:translate="{x}px {y}px"></i>
    <output class="chip">
      {label}: {points
        .slice(at, at + 2)
        .map(formatCost)
        .join(', ')}
    </output>
  {/if}
</div>

<style>
  div {
    position: relative;
    contain: inline-size;
  }

  i,
  output {
    position: absolute;
    pointer-events: none;
  }

  i {
    top: -6px;
    left: -6px;
    width: 12px;
    height: 12px;
    border: 2px solid var(--text);
    border-radius: 50%;
  }

  output {
    top: -2px;
    right: 0;
    font-size: 11.5px;
  }
</style>
