<script lang="ts">
  import { progressText } from '#shared/analysis/search-names';
  import { NAME_MARK, stepSentence } from '#shared/analysis/step-sentence';
  import { appearance, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';

  const { tab }: { tab: Tab } = $props();

  // The step panel speaks for itself, and so does an exercise.
  const text = $derived.by(() => {
    const { session, mode, panel, comparison, document } = tab;
    if (
      session.timeline.playing ||
      mode === 'practise' ||
      (panel === 'step' && appearance.preferences.inspector)
    )
      return '';
    if (mode === 'compare')
      return session.progresses
        .map((progress, i) => `${comparison.names[i]}: ${progressText(progress, t)}`)
        .join('; ');
    const { cursor, result } = session.progress;
    if (!cursor) return '';
    const sentence = stepSentence(
      cursor,
      document.map,

      t,
    ).replaceAll(NAME_MARK, '');
    return result ? `${sentence} ${progressText(session.progress, t)}` : sentence;
  });
</script>

<p aria-live="polite">{text}</p>

<style>
  p {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>
