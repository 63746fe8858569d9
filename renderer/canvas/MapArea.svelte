<script lang="ts">
  import { columnsFor } from '#shared/export/poster';
  import type { MessageKey } from '#shared/locales/translate';
  import { wholeLegend } from '#shared/scene/legend';
  import { appearance, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import PaneHeading from '../compare/PaneHeading.svelte';
  import BrushBar from '../editor/BrushBar.svelte';
  import InPlaceField from '../editor/InPlaceField.svelte';
  import Toolbar from '../editor/Toolbar.svelte';
  import KeyboardHint from './KeyboardHint.svelte';
  import Legend from './Legend.svelte';
  import MapCanvas from './MapCanvas.svelte';
  import ViewControls from './ViewControls.svelte';

  const { tab }: { tab: Tab } = $props();
  const map = $derived(tab.settled.map);
  const typing = $derived(tab.state.typing);
  const { shown } = $derived(tab.panes);
  const count = $derived(shown.length);
  const practising = $derived(tab.mode === 'practise');
  // As text, so that the legend is not drawn again at every step.
  const legend = $derived.by(() => {
    const algorithms =
      !tab.showsSearch || tab.panel === 'difference'
        ? []
        : tab.session.runs.map(({ search }) => search.algorithm);
    return JSON.stringify(wholeLegend(map, shown, algorithms, appearance.theme, t));
  });
  let legendHeight = $state(36);
  const isBlank = $derived(map.kind === 'graph' && map.nodes.name.length === 0 && !tab.document.background);
</script>

<div class="area">
  <div
    class={['panes', map.kind, { tiled: count > 1 }]}
    style:--columns={columnsFor(count)}
    style:--legend="{legendHeight}px"
  >
    {#each shown as pane, index (index)}
      <div class="pane">
        {#if pane.run !== undefined}<PaneHeading {tab} index={pane.run} />{/if}
        <div class="frame">
          <MapCanvas {tab} {pane} {index} tiled={count > 1} />
          {#if typing && index === 0}
            {#key typing}<InPlaceField editor={tab.editor} {typing} view={tab.state.view} />{/key}
          {/if}
        </div>
      </div>
    {/each}
  </div>
  {#if isBlank}<p class="blank muted">{t('canvas.blank')}</p>{/if}
  {#if map.kind === 'grid' && !practising}<BrushBar {tab} grid={map} />{:else if count === 1 && !practising}<p
      class="hint muted"
    >
      {t(`hint.${tab.state.tool}` as MessageKey)}
    </p>{/if}
  {#if !practising}<Toolbar kind={map.kind} />{/if}
  {#if tab.pointer}<KeyboardHint {tab} />{/if}
  <p id="canvas-keys" hidden>{t('canvas.keys')}</p>
  <div class="below">
    <div bind:clientHeight={legendHeight}><Legend items={JSON.parse(legend)} /></div>
    <ViewControls {tab} />
  </div>
</div>

<style>
  .area {
    position: relative;
    flex: 1;
    overflow: hidden;
    background: var(--canvas);
    container-type: size;
  }
  .panes {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }

  .tiled {
    inset: 8px 14px calc(var(--legend) + 22px) 70px;
    gap: 4px 12px;
  }

  .tiled.grid {
    top: 54px;
  }

  .pane {
    display: flex;
    flex-direction: column;
  }

  .frame {
    position: relative;
    flex: 1;
  }

  .tiled.graph .frame {
    outline: 1px solid var(--border);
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
