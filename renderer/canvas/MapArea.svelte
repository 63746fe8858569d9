<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { MessageKey } from '#shared/locales/translate';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import BrushBar from '../editor/BrushBar.svelte';
  import InPlaceField from '../editor/InPlaceField.svelte';
  import Toolbar from '../editor/Toolbar.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Legend from './Legend.svelte';
  import MapCanvas from './MapCanvas.svelte';

  const { tab }: { tab: Tab } = $props();
  const map = $derived(tab.document.map);
  const typing = $derived(tab.state.typing);
  const zoom = $derived((100 * tab.state.view.scale) / tab.editor.scene.naturalScale);
  const isBlank = $derived(map.kind === 'graph' && map.nodes.name.length === 0);
</script>

<div class="area">
  <MapCanvas {tab} />
  {#if isBlank}<p class="blank muted">{t('canvas.blank')}</p>{/if}
  {#if map.kind === 'grid'}<BrushBar {tab} grid={map} />{:else}<p class="hint muted">
      {t(`hint.${tab.state.tool}` as MessageKey)}
    </p>{/if}
  <Toolbar kind={map.kind} />
  {#if typing}
    {#key typing}<InPlaceField editor={tab.editor} {typing} view={tab.state.view} />{/key}
  {/if}
  <div class="below">
    <Legend {map} algorithm={tab.session.live ? tab.document.search.algorithm : null} />
    <div class="card zoom">
      <CommandButton id="zoomOut" icon={Minus} />
      <output aria-label={t('canvas.zoom')} aria-live="off">
        {zoom < 10 ? zoom.toFixed(1) : Math.round(zoom)}%
      </output>
      <CommandButton id="zoomIn" icon={Plus} />
      <CommandButton id="fit" kind="icon" text={t('canvas.fit')} />
    </div>
  </div>
</div>

<style>
  .area {
    position: relative;
    flex: 1;
    overflow: hidden;
    background: var(--canvas);
  }
  .blank,
  .hint {
    position: absolute;
    pointer-events: none;
  }
  .blank {
    inset: 45% 20% auto;
    font-size: 15px;
    text-align: center;
  }
  .hint {
    top: 3px;
    left: 50%;
    width: max-content;
    max-width: calc(100% - 140px);
    padding: 0 8px;
    border-radius: 6px;
    background: var(--canvas);
    font-size: 11.5px;
    text-align: center;
    translate: -50%;
  }
  .below {
    position: absolute;
    inset: auto 14px 14px;
    display: flex;
    align-items: flex-end;
    justify-content: space-between;
    gap: 10px;
    pointer-events: none;
  }
  .zoom {
    display: flex;
    flex: none;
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
  output {
    min-width: 38px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
