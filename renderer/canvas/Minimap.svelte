<script lang="ts">
  import { untrack } from 'svelte';
  import type { MapDocument } from '#shared/maps/document';
  import type { Figure } from '#shared/scene/figures';
  import { boxOnScreen, fitted, toWorld, visibleBox, type Box } from '#shared/scene/view';
  import { appearance, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import Surface from './Surface.svelte';

  const SIZE = { width: 168, height: 126 };

  /** `document` is the map as it was when the last gesture ended. */
  const { tab, document, bounds }: { tab: Tab; document: MapDocument; bounds: Box } = $props();
  const view = $derived({
    ...fitted(bounds, SIZE, { left: 4, right: 4, top: 4, bottom: 4 }, Infinity),
    ...SIZE,
    pixelRatio: untrack(() => tab.state.view.pixelRatio),
  });
  const window = $derived(boxOnScreen(view, visibleBox(tab.state.view)));
  const playing = $derived(tab.session.timeline.playing);

  const map = $derived.by((): (() => Figure[]) => {
    const showing = { document, theme: appearance.theme, view, bare: true };
    if (!playing) void tab.session.progress;
    return () => tab.editor.scene.draw({ ...showing, ...tab.session.progress });
  });

  function steer(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (event.buttons & 1) tab.editor.look(toWorld(view, { x: event.offsetX, y: event.offsetY }));
  }
</script>

<div
  class="card"
  role="img"
  aria-label={t('canvas.minimap')}
  style:width="{SIZE.width}px"
  style:height="{SIZE.height}px"
  onpointerdown={steer}
  onpointermove={steer}
>
  <Surface {view} layers={[map]} />
  <i
    style:translate="{window.x}px {window.y}px"
    style:width="{window.width}px"
    style:height="{window.height}px"
  ></i>
</div>

<style>
  .card {
    position: relative;
    box-sizing: content-box;
    overflow: hidden;
    background: var(--canvas);
    pointer-events: auto;
  }
  i {
    position: absolute;
    min-width: 6px;
    min-height: 6px;
    border: 2px solid var(--selection);
    border-radius: 2px;
    pointer-events: none;
  }
</style>
