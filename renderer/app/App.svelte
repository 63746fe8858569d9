<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import { untrack } from 'svelte';
  import { innerWidth } from 'svelte/reactivity/window';
  import { FONT_FAMILY } from '#shared/scene/theme';
  import MapArea from '../canvas/MapArea.svelte';
  import Dialogs from '../dialogs/Dialogs.svelte';
  import { copyEvent, pasteEvent } from '../editor/system-clipboard';
  import Inspector from '../inspector/Inspector.svelte';
  import Announcer from '../playback/Announcer.svelte';
  import Timeline from '../playback/Timeline.svelte';
  import QueryBar from '../query/QueryBar.svelte';
  import TableView from '../table/TableView.svelte';
  import { appearance, t } from './appearance.svelte';
  import { bridge, on } from './bridge';
  import { type CommandId } from './commands';
  import { handleKey, handlePointerDown, isTyping, performFromAnywhere } from './keyboard';
  import { applicationMenu } from './menu';
  import Notices from './Notices.svelte';
  import TabBar from './TabBar.svelte';
  import { workspace } from './workspace.svelte';

  const TREE_SHARE = 44;

  const tab = $derived(workspace.tab);
  // As text, so that an unchanged menu is not built again.
  const menu = $derived(JSON.stringify(applicationMenu()));
  const sendMenu = (): void => void bridge.setMenu(JSON.parse(menu));

  on('command', (id) => {
    if (id.startsWith('recent ')) void bridge.openRecent(Number(id.split(' ')[1]));
    else performFromAnywhere(id as CommandId);
    // A click ticks or unticks a native item whether or not anything changed.
    sendMenu();
  });
  $effect(sendMenu);
  $effect.pre(
    () => void (tab.session.timeline.limit = tab.mode === 'practise' ? tab.practice.limit : Infinity),
  );

  // The tree needs room, and gives it back.
  const showsTree = $derived(tab.panel === 'tree');
  let inspector = $state<ReturnType<typeof Pane>>();
  $effect(() => {
    if (!showsTree || !inspector) return;
    const pane = inspector;
    const before = untrack(() => pane.getSize());
    untrack(() => pane.resize(Math.max(before, TREE_SHARE)));
    return () => inspector?.resize(before);
  });

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void bridge.openDropped([...event.dataTransfer.files]);
  }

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
  oncopy={(event) => isTyping() || copyEvent(event, tab)}
  oncut={(event) => isTyping() || copyEvent(event, tab)}
  onpaste={(event) => isTyping() || workspace.dialog || pasteEvent(event, tab)}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  {ondrop}
/>

<TabBar />
{#key tab}<QueryBar {tab} />{/key}
<main>
  <PaneGroup direction="horizontal" autoSaveId="panes">
    <Pane order={1} minSize={45}>
      <div class="stage">
        {#key tab}
          <MapArea {tab} />
          {#if tab.showsTable && tab.settled.map.kind === 'graph'}<TableView
              {tab}
              graph={tab.settled.map}
            />{/if}
          <Timeline
            timeline={tab.session.timeline}
            ticks={(tab.mode === 'search' && tab.session.shown?.ticks) || []}
          />
        {/key}
        <Notices />
        <Announcer {tab} />
      </div>
    </Pane>
    {#if appearance.preferences.inspector}
      <PaneResizer class="resizer" aria-label={t('inspector.resize')} />
      <Pane
        bind:this={inspector}
        order={2}
        defaultSize={27}
        minSize={Math.min(40, 30_000 / (innerWidth.current ?? 1440))}
      >
        <Inspector {tab} />
      </Pane>
    {/if}
  </PaneGroup>
</main>
<Dialogs />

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
