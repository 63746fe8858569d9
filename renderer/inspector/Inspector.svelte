<script lang="ts">
  import { t } from '../app/appearance.svelte';
  import { PANELS, type Tab } from '../app/tab.svelte';
  import Segments from '../ui/Segments.svelte';
  import MapPanel from './MapPanel.svelte';
  import ResultPanel from './ResultPanel.svelte';
  import StepPanel from './StepPanel.svelte';

  const { tab }: { tab: Tab } = $props();
</script>

<aside aria-label={t('command.inspector')}>
  <Segments
    label={t('command.inspector')}
    value={tab.panel}
    choices={PANELS.map((value) => ({ value, label: t(`inspector.${value}`) }))}
    onchange={(value) => tab.show(value)}
  />
  {#key tab}
    <div class="panel">
      {#if tab.panel === 'step'}<StepPanel {tab} />{:else}<MapPanel {tab} />{/if}
    </div>
    {#if tab.session.live}<ResultPanel {tab} />{/if}
  {/key}
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 100%;
    padding: 14px 16px;
    contain: strict;
  }
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 16px;
    min-height: 0;
    margin: 0 -16px;
    padding: 4px 16px;
    overflow-y: auto;
  }
</style>
