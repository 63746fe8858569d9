<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { formatCount } from '#shared/locales/numbers';
  import { t } from '../app/appearance.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Picker from '../ui/Picker.svelte';
  import { SPEEDS, type Timeline } from './timeline.svelte';

  /** `ticks` are the steps at which iterations begin. */
  const { timeline, ticks }: { timeline: Timeline; ticks: number[] } = $props();
  const speeds = SPEEDS.map((speed) => ({ value: String(speed), label: `${speed}×` }));
  const stepText = (step: number): string =>
    t('timeline.step', { step: formatCount(step), last: formatCount(timeline.last) });
</script>

<div class="timeline">
  <div class="transport">
    <CommandButton id="toStart" icon={SkipBack} />
    <CommandButton id="stepBack" icon={StepBack} />
    <CommandButton
      id="play"
      icon={timeline.playing ? Pause : Play}
      text={t(timeline.playing ? 'timeline.pause' : 'timeline.play')}
    />
    <CommandButton id="stepForward" icon={StepForward} />
    <CommandButton id="toEnd" icon={SkipForward} />
  </div>
  <div class="track">
    {#each ticks as tick (tick)}<i style:left="{(100 * tick) / (timeline.last || 1)}%"></i>{/each}
    <input
      type="range"
      aria-label={t('timeline.label')}
      max={timeline.last}
      value={timeline.step}
      disabled={timeline.last === 0}
      style:--played="{(100 * timeline.step) / (timeline.last || 1)}%"
      oninput={({ currentTarget }) => timeline.seek(currentTarget.valueAsNumber)}
    />
  </div>
  <!-- The widest text holds the room, so that the slider keeps its length. -->
  <span class="step" data-widest={timeline.last ? stepText(timeline.last) : ''}>
    {timeline.last ? stepText(timeline.step) : ''}
  </span>
  <Picker
    label={t('timeline.speed')}
    value={String(timeline.speed)}
    choices={speeds}
    onchange={(speed) => (timeline.speed = Number(speed))}
  />
</div>

<style>
  .timeline {
    display: flex;
    flex: none;
    align-items: center;
    gap: 14px;
    height: 56px;
    padding: 0 14px 0 8px;
    border-top: 1px solid var(--border);
    contain: strict;
  }
  .transport {
    display: flex;
    gap: 2px;
  }
  .track {
    position: relative;
    flex: 1;
    min-width: 60px;
    margin: 0 8px;
  }
  i {
    position: absolute;
    top: 5px;
    width: 1px;
    height: 14px;
    background: var(--nodeLine);
  }
  input {
    position: relative;
    display: block;
    width: calc(100% + 16px);
    margin: 0 -8px;
    height: 24px;
    background: linear-gradient(to right, var(--accent) var(--played), var(--border) 0) center / 100% 5px
      no-repeat;
    appearance: none;
  }
  input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  input:disabled::-webkit-slider-thumb {
    background: var(--border);
  }
  .step {
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  .step::after {
    content: attr(data-widest);
    display: block;
    height: 0;
    visibility: hidden;
  }
</style>
