<script lang="ts">
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Flag from '@lucide/svelte/icons/flag';
  import Hand from '@lucide/svelte/icons/hand';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
  import PaintBucket from '@lucide/svelte/icons/paint-bucket';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Pipette from '@lucide/svelte/icons/pipette';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Slash from '@lucide/svelte/icons/slash';
  import Spline from '@lucide/svelte/icons/spline';
  import Square from '@lucide/svelte/icons/square';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { AnyMap } from '#shared/maps/document';
  import { t } from '../app/appearance.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import { TOOL_IDS, TOOLS } from './tools/catalogue';

  const ICONS = {
    select: MousePointer2,
    brush: Paintbrush,
    hand: Hand,
    node: CirclePlus,
    edge: Spline,
    start: MapPin,
    goal: Flag,
    eraser: Eraser,
    line: Slash,
    rectangle: Square,
    fill: PaintBucket,
    picker: Pipette,
  };

  const { kind }: { kind: AnyMap['kind'] } = $props();
</script>

<div class="card" role="toolbar" aria-orientation="vertical" aria-label={t('menu.tools')}>
  {#each TOOL_IDS.filter((id) => TOOLS[id][kind]) as id (id)}
    <CommandButton
      id="tool.{id}"
      icon={id === 'select' && kind === 'grid' ? SquareDashed : ICONS[id]}
      toggles
    />
  {/each}
  <div class="rule"></div>
  <CommandButton id="undo" icon={Undo2} />
  <CommandButton id="redo" icon={Redo2} />
</div>

<style>
  .card {
    position: absolute;
    top: 14px;
    left: 14px;
    display: flex;
    flex-wrap: wrap;
    max-height: calc(100% - 76px);
    /* Rows that run down, so that the card widens when it has to wrap. */
    writing-mode: vertical-lr;
    gap: 2px;
    padding: 5px;
  }
  @container (max-height: 590px) {
    .card {
      gap: 0;
    }
    .card :global(.icon) {
      height: 27px;
    }
  }
  .rule {
    margin: 2px 4px;
    align-self: stretch;
  }
</style>
