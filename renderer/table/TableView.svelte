<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import { edgeIds, nodeIds, type Graph } from '#shared/maps/graph';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Segments from '../ui/Segments.svelte';
  import EdgeRows from './EdgeRows.svelte';
  import NodeRows from './NodeRows.svelte';
  import { addingTable } from './table-edits';

  const PAGE = 50;

  const { tab, graph }: { tab: Tab; graph: Graph } = $props();
  let sheet = $state<'nodes' | 'edges'>('nodes');
  let filter = $state('');
  let wanted = $state(0);

  const ids = $derived.by(() => {
    const text = filter.trim().toLowerCase();
    const matches = (node: number): boolean => !text || graph.nodes.name[node]!.toLowerCase().includes(text);
    return sheet === 'nodes'
      ? nodeIds(graph).filter(matches)
      : edgeIds(graph).filter((edge) => matches(graph.edges.from[edge]) || matches(graph.edges.to[edge]));
  });
  const pages = $derived(Math.max(1, Math.ceil(ids.length / PAGE)));
  const page = $derived(Math.min(wanted, pages - 1));
  const rows = $derived(ids.slice(page * PAGE, (page + 1) * PAGE));

  /** Enter goes down a row, as in a spreadsheet. */
  function onkeydown({ key, target, isComposing }: KeyboardEvent): void {
    const cell = (target as HTMLElement).closest('td');
    if (key !== 'Enter' || isComposing || !cell || document.activeElement !== target) return;
    (cell.parentElement!.nextElementSibling as HTMLTableRowElement | null)?.cells[cell.cellIndex]
      ?.querySelector<HTMLInputElement>('.input')
      ?.select();
  }
</script>

<section aria-label={t('command.table')}>
  <header>
    <Segments
      label={t('command.table')}
      value={sheet}
      choices={(['nodes', 'edges'] as const).map((value) => ({ value, label: t(`table.${value}`) }))}
      onchange={(value) => (sheet = value)}
    />
    <input
      class="input"
      type="search"
      aria-label={t('query.find')}
      placeholder={t('query.find')}
      bind:value={filter}
    />
    {#if sheet === 'nodes'}<button
        class="button"
        disabled={tab.document.query.goals.length === 0}
        title={t('table.addAbout')}
        onclick={() => tab.editor.change(addingTable(graph, tab.document.query.goals))}
      >
        {t('table.add')}
      </button>{/if}
    <span class="gap"></span>
    {#if pages > 1}
      <button
        class="icon"
        aria-label={t('table.previous')}
        disabled={page === 0}
        onclick={() => (wanted = page - 1)}
      >
        <ChevronLeft size={16} />
      </button>
      {page + 1} / {pages}
      <button
        class="icon"
        aria-label={t('table.next')}
        disabled={page === pages - 1}
        onclick={() => (wanted = page + 1)}
      >
        <ChevronRight size={16} />
      </button>
    {/if}
    <CommandButton id="table" icon={X} text={t('table.close')} />
  </header>
  <div>
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <table {onkeydown}>
      {#if sheet === 'nodes'}<NodeRows {tab} {graph} nodes={rows} />{:else}<EdgeRows
          {tab}
          {graph}
          edges={rows}
        />{/if}
    </table>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 0 0 42%;
    flex-direction: column;
    min-height: 0;
    border-top: 1px solid var(--border);
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 8px 4px 14px;
    white-space: nowrap;
  }
  header .input {
    width: 160px;
  }
  .gap {
    flex: 1;
  }
  div {
    padding: 0 10px;
    overflow: auto;
  }
  table {
    min-width: 640px;
    table-layout: fixed;
  }
  table :global {
    :is(th, td) {
      max-width: none;
      padding: 1px 4px;
      text-align: left;
    }
    thead {
      position: sticky;
      top: 0;
      background: var(--panel);
    }
    [type='checkbox'] {
      vertical-align: middle;
    }
    th.name {
      width: 150px;
    }
    .number {
      width: 76px;
    }
    .last {
      width: 34px;
    }
    :is(.input, .icon) {
      height: 26px;
    }
    .icon {
      width: 26px;
    }
    .input:not(:hover, :focus, :placeholder-shown) {
      border-color: transparent;
      background: none;
    }
    .selected {
      background: var(--selectionSoft);
    }
  }
</style>
