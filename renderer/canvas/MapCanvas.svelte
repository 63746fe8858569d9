<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { Problem } from '#shared/locales/problem';
  import { mark, type Figure } from '#shared/scene/figures';
  import { beyondEdges } from '#shared/scene/occupancy';
  import { toScreen } from '#shared/scene/view';
  import { appearance, t } from '../app/appearance.svelte';
  import { bridge, isMac } from '../app/bridge';
  import { contextMenu } from '../app/menu';
  import type { Tab } from '../app/tab.svelte';
  import { overlayFigures } from '../editor/overlay';
  import type { Press } from '../editor/tools/tool';
  import type { Pane } from './panes.svelte';
  import { decodedPicture, decodePicture } from './pictures.svelte';
  import Surface from './Surface.svelte';

  const TOOLBAR = { x: -100, y: 0, width: 162, height: 330 };

  /** Panes side by side are all of one size, and share the editor's view. */
  const { tab, pane, index, tiled }: { tab: Tab; pane: Pane; index: number; tiled: boolean } = $props();
  const editor = $derived(tab.editor);
  const view = $derived(tab.state.view);
  const typing = $derived(tab.state.typing !== null);
  const cursor = $derived(tab.state.hover && editor.tool.cursor(editor, tab.state.hover));
  const picture = $derived(tab.document.background?.picture);
  const snaps = $derived(appearance.preferences.snap);
  let element: HTMLElement;
  let width = $state(0);
  let height = $state(0);

  const map = $derived.by((): (() => Figure[]) => {
    const showing = {
      document: tab.document,
      theme: appearance.theme,
      view,
      covered: tiled ? beyondEdges(view) : [TOOLBAR],
      pane: index,
      ...pane,
    };
    if (picture) decodedPicture(picture);
    return () => (showing.scene ?? editor.scene).draw(showing);
  });
  const overlay = $derived.by((): (() => Figure[]) => {
    const { theme } = appearance;
    const { state, pointer } = tab;
    const ring =
      pointer && state.hover
        ? [
            mark('circle', toScreen(state.view, state.hover), 19, {
              stroke: theme.selection,
              strokeWidth: 3,
              dash: [2, 6],
            }),
          ]
        : [];
    return () => [...overlayFigures(editor, theme, t), ...ring];
  });

  $effect(() => {
    if (width > 0 && index === 0)
      editor.resize({ width, height, pixelRatio: devicePixelRatio.current ?? 1 }, tiled);
  });

  $effect(() => {
    if (picture)
      decodePicture(picture).catch(() =>
        editor.refuse(new Problem('background.unreadable', { name: tab.name })),
      );
  });

  $effect(() => editor.update({ snaps }));

  // When a name or cost has been typed, the keys belong to the map again.
  $effect(() => {
    if (!typing && document.activeElement === document.body) element.focus({ focusVisible: false });
  });

  function press(event: MouseEvent): Press {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top, shift: event.shiftKey, alt: event.altKey };
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button > 1 || (isMac && event.ctrlKey)) return;
    element.focus({ focusVisible: false });
    tab.pointer = null;
    element.setPointerCapture(event.pointerId);
    editor.pointerDown(press(event), event.button === 1);
  }

  function oncontextmenu(event: MouseEvent): void {
    if (editor.gesturing || editor.onlyTool) return;
    // The menu key opens it on the selection as it is.
    if (event.button === 2 || event.ctrlKey) editor.selectUnder(press(event));
    tab.sync();
    void bridge.showMenu(contextMenu());
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch arrives as a wheel with Ctrl held, in much smaller steps.
    const steps = Math.max(-40, Math.min(40, event.deltaY * (event.ctrlKey ? 4 : 0.7)));
    editor.zoom(Math.exp(-steps / 200), press(event));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  role="application"
  aria-label={t('canvas.label')}
  aria-describedby="canvas-keys"
  tabindex="0"
  style:cursor
  bind:this={element}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onpointerdown}
  onpointermove={(event) => tab.pointer || editor.pointerMove(press(event))}
  onpointerup={(event) => editor.pointerUp(press(event))}
  onpointercancel={() => editor.cancel()}
  onpointerleave={() => tab.pointer || editor.update({ hover: null })}
  ondblclick={(event) => editor.doubleClick(press(event))}
  {onwheel}
  {oncontextmenu}
>
  <Surface {view} layers={[map, overlay]} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    outline-offset: -2px;
    touch-action: none;
  }
</style>
