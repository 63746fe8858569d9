<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { worldName } from '#shared/maps/frame';
  import { placeCount, placeName } from '#shared/maps/places';
  import { contains, visibleBox } from '#shared/scene/view';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { cellUnder } from '../editor/tools/picking';
  import CommandButton from '../ui/CommandButton.svelte';
  import Minimap from './Minimap.svelte';

  const LARGE = { grid: 10_000, graph: 300 };

  const { tab }: { tab: Tab } = $props();
  const { view, hover } = $derived(tab.state);
  const zoom = $derived((100 * view.scale) / tab.editor.scene.naturalScale);
  const document = $derived(tab.settled);
  const bounds = $derived(
    placeCount(document.map) > LARGE[document.map.kind] ? tab.editor.scene.bounds() : null,
  );
  const seesAll = $derived(
    bounds &&
      [bounds, { x: bounds.x + bounds.width, y: bounds.y + bounds.height }].every((corner) =>
        contains(visibleBox(view), corner),
      ),
  );

  const position = $derived.by(() => {
    const { map } = document;
    if (!hover) return '';
    if (map.kind === 'graph')
      return Object.values(tab.editor.geometry.positionOf(hover))
        .map((value) => value.toFixed(map.positions === 'geographic' ? 5 : 0))
        .join(', ');
    const cell = cellUnder(tab.editor, hover);
    return cell === null
      ? ''
      : placeName(map, cell) + (document.frame ? ` · ${worldName(map, document.frame, cell)}` : '');
  });
</script>

<div class="corner">
  <output class="muted" aria-label={t('canvas.position')} aria-live="off">{position}</output>
  {#if bounds && !seesAll}<Minimap {tab} {document} {bounds} />{/if}
  {#if document.source?.credit}<small class="muted">{document.source.credit}</small>{/if}
  <div class="card zoom">
    <CommandButton id="zoomOut" icon={Minus} />
    <output aria-label={t('canvas.zoom')} aria-live="off">
      {zoom < 10 ? zoom.toFixed(1) : Math.round(zoom)}%
    </output>
    <CommandButton id="zoomIn" icon={Plus} />
    <CommandButton id="fit" kind="icon" text={t('canvas.fit')} />
  </div>
</div>

<style>
  .corner {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: flex-end;
    gap: 6px;
    font-variant-numeric: tabular-nums;
  }
  .muted:not(:empty) {
    padding: 0 6px;
    border-radius: 6px;
    background: var(--canvas);
    font-size: 12px;
  }
  .zoom {
    display: flex;
    align-items: center;
    padding: 1px 4px;
    pointer-events: auto;
  }
  .zoom :global(svg) {
    width: 14px;
  }
  .zoom :global(button) {
    width: auto;
    min-width: 26px;
    padding: 0 5px;
  }
  .zoom output {
    min-width: 38px;
    text-align: center;
  }
</style>
