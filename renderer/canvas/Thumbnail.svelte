<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { MapDocument } from '#shared/maps/document';
  import { MapScene } from '#shared/scene/map-scene';
  import { beyondEdges } from '#shared/scene/occupancy';
  import { fitted } from '#shared/scene/view';
  import { appearance } from '../app/appearance.svelte';
  import Surface from './Surface.svelte';

  const {
    document,
    width,
    height,
    labelled = false,
  }: { document: MapDocument; width: number; height: number; labelled?: boolean } = $props();
  const scene = $derived(new MapScene(document.map));
  const view = $derived.by(() => {
    const margin = document.map.kind === 'graph' ? (labelled ? 40 : 24) : 8;
    const camera = fitted(
      scene.bounds(),
      { width, height },
      { left: margin, right: margin, top: margin, bottom: margin },
      Infinity,
    );
    return {
      ...camera,
      scale: Math.min(camera.scale, scene.naturalScale),
      width,
      height,
      pixelRatio: devicePixelRatio.current ?? 1,
    };
  });
  const figures = $derived(
    scene.draw({
      document,
      theme: appearance.theme,
      view,
      cursor: null,
      result: null,
      bare: !labelled,
      covered: beyondEdges(view),
    }),
  );
  const layers = $derived(((drawn) => [() => drawn])(figures));
</script>

<div style:width="{width}px" style:height="{height}px"><Surface {view} {layers} /></div>

<style>
  div {
    position: relative;
    flex: none;
    overflow: hidden;
    border-radius: 8px;
    background: var(--canvas);
  }
</style>
