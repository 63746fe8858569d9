<script lang="ts">
  import Konva from 'konva/lib/Core';
  import type { Figure } from '#shared/scene/figures';
  import type { View } from '#shared/scene/view';
  import { figureShape } from './painter';

  interface Props {
    view: View;
    /** Each is a Konva layer, which is drawn again in the next frame when it is given a new function. */
    layers: (() => Figure[])[];
  }

  const { view, layers }: Props = $props();
  const width = $derived(view.width);
  const height = $derived(view.height);
  const pixelRatio = $derived(view.pixelRatio);
  const count = $derived(layers.length);

  function stage(container: HTMLDivElement): () => void {
    const konva = new Konva.Stage({ container, listening: false });
    for (let i = 0; i < count; i++) {
      const figures = $derived(layers[i]);
      let current = (): Figure[] => [];
      const layer = new Konva.Layer({ listening: false });
      const shape = figureShape(() => {
        const drawn = current();
        // Even an empty canvas takes time to blend into every frame.
        layer.getNativeCanvasElement().style.visibility = drawn.length > 0 ? '' : 'hidden';
        return drawn;
      });
      layer.add(shape);
      konva.add(layer);
      $effect(() => {
        current = figures;
        layer.batchDraw();
      });
    }
    $effect(() => {
      for (const layer of konva.getLayers()) layer.getCanvas().setPixelRatio(pixelRatio);
      konva.size({ width, height }).batchDraw();
    });
    return () => konva.destroy();
  }
</script>

<div {@attach stage}></div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
</style>
