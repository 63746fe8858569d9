<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import { innerWidth } from 'svelte/reactivity/window';
  import { FONT_FAMILY } from '#shared/scene/theme';
  import MapArea from '../canvas/MapArea.svelte';
  import Inspector from '../inspector/Inspector.svelte';
  import Timeline from '../playback/Timeline.svelte';
  import QueryBar from '../query/QueryBar.svelte';
  import { appearance, t } from './appearance.svelte';
  import { bridge, on } from './bridge';
  import { perform, type CommandId } from './commands';
  import { handleKey, handlePointerDown, isTyping, performFromAnywhere } from './keyboard';
  import { applicationMenu } from './menu';
  import Notices from './Notices.svelte';
  import TabBar from './TabBar.svelte';
  import { workspace } from './workspace.svelte';

  const tab = $derived(workspace.tab);
  // As text, so that an unchanged menu is not built again.
  const menu = $derived(JSON.stringify(applicationMenu()));
  const sendMenu = (): void => void bridge.setMenu(JSON.parse(menu));

  on('command', (id) => {
    performFromAnywhere(id as CommandId);
    // A click ticks or unticks a native item whether or not anything changed.
    sendMenu();
  });
  $effect(sendMenu);

  $effect.pre(() => {
    const root = document.documentElement;
    for (const [token, colour] of Object.entries(appearance.theme))
      root.style.setProperty(`--${token}`, colour);
    root.style.colorScheme = appearance.scheme;
    root.style.fontFamily = FONT_FAMILY;
    root.lang = appearance.language === 'zh' ? 'zh-CN' : 'en';
  });
</script>

<svelte:head><title>{tab.name}{tab.unsaved ? ' •' : ''} – {t('app.name')}</title></svelte:head>
<svelte:window
  onkeydowncapture={handleKey}
  onpointerdowncapture={handlePointerDown}
  onpaste={() => isTyping() || perform('openClipboard')}
/>

<TabBar />
{#key tab}<QueryBar {tab} />{/key}
<main>
  <PaneGroup direction="horizontal" autoSaveId="panes">
    <Pane order={1} minSize={45}>
      <div class="stage">
        {#key tab}
          <MapArea {tab} />
          <Timeline timeline={tab.session.timeline} ticks={tab.session.shown?.ticks ?? []} />
        {/key}
        <Notices />
      </div>
    </Pane>
    {#if workspace.showsInspector}
      <PaneResizer class="resizer" aria-label={t('inspector.resize')} />
      <Pane order={2} defaultSize={27} minSize={Math.min(40, 30_000 / (innerWidth.current ?? 1440))}>
        <Inspector {tab} />
      </Pane>
    {/if}
  </PaneGroup>
</main>

<style>
  main {
    flex: 1;
    min-height: 0;
  }
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>
