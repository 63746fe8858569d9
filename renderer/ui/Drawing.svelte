<script lang="ts">
  import type { Drawing } from '#shared/scene/figures';
  import { SVG_DEFAULTS, svgElements } from '#shared/scene/svg';

  interface Props {
    drawing: Drawing;
    /** Left out for one that only decorates the text beside it. */
    label?: string;
    /** The drawing's point at the top left. */
    origin?: number;
  }

  const { drawing, label, origin = 0 }: Props = $props();
  const { width, height, figures } = $derived(drawing);
  const elements = $derived(
    figures.flatMap((figure) =>
      figure.kind === 'picture' || figure.kind === 'photo' ? [] : svgElements(figure),
    ),
  );
</script>

<svg
  {width}
  {height}
  viewBox="{origin} {origin} {width} {height}"
  role="img"
  aria-label={label}
  aria-hidden={!label}
  {...SVG_DEFAULTS}
>
  {#each elements as { tag, attributes, text }, i (i)}
    <svelte:element this={tag} xmlns="http://www.w3.org/2000/svg" {...attributes}>{text}</svelte:element>
  {/each}
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }
</style>
