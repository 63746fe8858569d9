<script lang="ts">
  import { t } from '../app/appearance.svelte';
  import { MODES, type Tab } from '../app/tab.svelte';
  import BatchPanel from '../compare/BatchPanel.svelte';
  import DifferencePanel from '../compare/DifferencePanel.svelte';
  import ResultsPanel from '../compare/ResultsPanel.svelte';
  import FieldPanel from '../field/FieldPanel.svelte';
  import PracticePanel from '../practice/PracticePanel.svelte';
  import ReplanPanel from '../replan/ReplanPanel.svelte';
  import Segments from '../ui/Segments.svelte';
  import HeuristicPanel from './HeuristicPanel.svelte';
  import MapPanel from './MapPanel.svelte';
  import ResultPanel from './ResultPanel.svelte';
  import StepPanel from './StepPanel.svelte';
  import TreePanel from './TreePanel.svelte';

  const PANELS = {
    step: StepPanel,
    tree: TreePanel,
    heuristic: HeuristicPanel,
    map: MapPanel,
    field: FieldPanel,
    repair: ReplanPanel,
    batch: BatchPanel,
    results: ResultsPanel,
    difference: DifferencePanel,
    practice: PracticePanel,
  };

  const { tab }: { tab: Tab } = $props();
  const Panel = $derived(PANELS[tab.panel]);
  const showsResult = $derived(
    tab.session.live &&
      (tab.mode === 'search' ? tab.showsSearch : tab.mode === 'practise' && tab.practice.finished),
  );
</script>

<aside aria-label={t('command.inspector')}>
  {#if MODES[tab.mode].length > 1}
    <Segments
      label={t('command.inspector')}
      value={tab.panel}
      choices={MODES[tab.mode].map((value) => ({ value, label: t(`inspector.${value}`) }))}
      onchange={(panel) => (tab.panel = panel)}
    />
  {/if}
  {#key tab}
    <div class="panel"><Panel {tab} /></div>
    {#if showsResult}<ResultPanel {tab} />{/if}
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
    padding: 4px 6px 4px 16px;
    overflow-y: auto;
    scrollbar-gutter: stable;
  }
</style>
