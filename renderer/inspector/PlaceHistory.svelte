<script lang="ts">
  import { historyOf } from '#shared/analysis/history';
  import { formatCount } from '#shared/locales/numbers';
  import { placeName } from '#shared/maps/places';
  import { say, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import CommandSwitch from '../ui/CommandSwitch.svelte';

  const { tab }: { tab: Tab } = $props();
  const place = $derived(tab.place);
  const { shown, timeline } = $derived(tab.session);
  const { map } = $derived(tab.settled);
  const history = $derived(
    place !== null && shown?.ended && shown.cursor
      ? historyOf(shown.cursor.trace, map, place, shown.truncated ? null : shown.result)
      : null,
  );
</script>

{#if history && place !== null}
  {const heading = $derived(t('history.heading', { name: placeName(map, place) }))}
  <section aria-label={heading}>
    <div class="titled">
      <h2>{heading}</h2>
      <CommandSwitch id="breakAtPlace" text={t('break.here')} />
    </div>
    <div class="events">
      {#each history.events as event, i (i)}
        <button
          class={{ muted: event.step > timeline.step, now: event.step === timeline.step }}
          onclick={() => timeline.seek(event.step)}
        >
          <span class="link">{t('inspector.stepNumber', { step: formatCount(event.step) })}</span>
          {shown?.cursor?.trace.header.sides === 2
            ? t(event.side ? 'step.side.back' : 'step.side.forward')
            : ''}
          {say(event)}
        </button>
      {/each}
    </div>
    {#if history.more > 0}<p class="muted">{t('inspector.more', { count: history.more })}</p>{/if}
    {#if history.never}<p>{say(history.never)}</p>{/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    padding: 6px 10px 8px;
    border: 1px solid var(--selection);
    border-radius: 9px;
    overflow-wrap: anywhere;
  }

  .events {
    display: grid;
    max-height: 130px;
    overflow-y: auto;
  }

  button {
    display: flex;
    gap: 8px;
    padding: 3px 0;
    text-align: left;
  }

  .link {
    flex: none;
  }

  .now {
    font-weight: 600;
  }
</style>
