<script lang="ts">
  import { progressText } from '#shared/analysis/search-names';
  import { say, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { paced } from '../playback/paced.svelte';

  const { tab, index }: { tab: Tab; index: number } = $props();
  const progress = paced(
    () => tab.session,
    () => index,
  );
  const problem = $derived(tab.session.runs[index]?.problem);
  const text = $derived(problem ? say(problem) : progressText(progress.current, t));
</script>

<p title={text}>
  <b>{tab.comparison.names[index]}</b>
  <span class={problem ? 'caution' : 'muted'}>{text && `· ${text}`}</span>
</p>

<style>
  p {
    height: 24px;
    overflow: hidden;
    font-size: 12.5px;
    line-height: 24px;
    text-overflow: ellipsis;
    white-space: nowrap;
    contain: strict;
  }
</style>
