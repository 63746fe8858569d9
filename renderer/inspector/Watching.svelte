<script lang="ts">
  import { placeName } from '#shared/maps/places';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import CommandSwitch from '../ui/CommandSwitch.svelte';
  import ColouringField from './ColouringField.svelte';

  const { tab }: { tab: Tab } = $props();
  const names = $derived(tab.session.breakpoints.places.map((place) => placeName(tab.document.map, place)));
</script>

<section class="form">
  <ColouringField {tab} />
  <span class="muted">{t('break.heading')}</span>
  <div>
    <CommandSwitch id="breakOnReopening" text={t('break.reopening')} />
    <CommandSwitch id="breakOnGoal" text={t('break.goal')} />
    {#if names.length > 0}<p>
        {t('break.places', { names: names.join(t('list.separator')) })}
        <CommandButton id="clearBreakpoints" kind="link" text={t('result.clear')} />
      </p>{/if}
  </div>
</section>
{#if tab.session.live && tab.place === null}<p class="muted">
    {t(`history.invite.${tab.document.map.kind}`)}
  </p>{/if}
