<script lang="ts">
  import { untrack } from 'svelte';
  import { chartDrawing, type Chart } from '#shared/scene/charts/chart';
  import type { PlotDrawing } from '#shared/scene/charts/plot';
  import { appearance } from '../app/appearance.svelte';
  import Drawing from './Drawing.svelte';
  import { shownCharts } from './shown-charts';

  const { chart, onpick }: { chart: Chart; onpick?(series: number, index: number): void } = $props();
  let width = $state(0);
  let pointed = $state.raw<ReturnType<PlotDrawing['pointAt']>>(null);
  const drawing = $derived(chartDrawing(chart, width, appearance.theme));

  $effect(() => {
    const shown = chart;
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
</script>

<div role="presentation" style:cursor={pointed && 'pointer'} onpointermove={point} onclick={point}>
  <!-- Measured apart from the drawing, whose height follows its width. -->
  <div bind:clientWidth={width}></div>
  {#if width > 0}<Drawing {drawing} label={chart.title} />{/if}
</div>

<style>
  div {
    contain: inline-size;
  }
</style>
