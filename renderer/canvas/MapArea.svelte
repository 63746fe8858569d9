<script lang="ts">
  import type { MessageKey } from '#shared/locales/translate';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import BrushBar from '../editor/BrushBar.svelte';
  import InPlaceField from '../editor/InPlaceField.svelte';
  import Toolbar from '../editor/Toolbar.svelte';
  import Legend from './Legend.svelte';
  import MapCanvas from './MapCanvas.svelte';
  import ViewControls from './ViewControls.svelte';

  const { tab }: { tab: Tab } = $props();
  const map = $derived(tab.settled.map);
  const typing = $derived(tab.state.typing);
  const isBlank = $derived(map.kind === 'graph' && map.nodes.name.length === 0 && !tab.document.background);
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
    <ViewControls {tab} />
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
</style>
