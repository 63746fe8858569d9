<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { pseudocode, type LineRole } from '#shared/analysis/pseudocode';
  import type { MapDocument } from '#shared/maps/document';
  import { rulesFor } from '#shared/search/rules';
  import { t } from '../app/appearance.svelte';
  import CommandButton from '../ui/CommandButton.svelte';

  const { document, line }: { document: MapDocument; line?: LineRole } = $props();
  const { map, search } = $derived(document);
</script>

<section>
  <div class="titled">
    <h2>{t('inspector.pseudocode')}</h2>
    <span class="muted">
      <CommandButton id="finerBack" icon={ChevronLeft} />{t('inspector.byNeighbour')}<CommandButton
        id="finerForward"
        icon={ChevronRight}
      />
    </span>
  </div>
  {#each pseudocode(search.algorithm, rulesFor(map.kind, search)) as { role, text, indent } (text)}
    <code class={{ current: role === line }} style:padding-left="{6 + indent * 13}px">{t(text)}</code>
  {/each}
</section>

<style>
  span {
    display: flex;
    align-items: center;
  }

  span :global(.icon) {
    width: 24px;
    height: 24px;
  }

  code {
    display: block;
    margin: 0 -6px;
    padding: 2px 6px;
    border-radius: 5px;
    font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font-size: 11.5px;
  }

  .current {
    background: var(--accentSoft);
  }
</style>
