<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { adjacency } from '#shared/maps/adjacency';
  import type { Graph } from '#shared/maps/graph';
  import { placeName } from '#shared/maps/places';
  import { servesGoals } from '#shared/maps/tables';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { deletion, nodeChange, renaming } from '../editor/graph-edits';
  import { selectionOf } from '../editor/selection';
  import { parseNumber } from '../editor/typed-number';
  import TextField from '../ui/TextField.svelte';
  import { changingTable, ordering, removingTable, settingValue } from './table-edits';

  const MOST_NEIGHBOURS = 30;

  const { tab, graph, nodes }: { tab: Tab; graph: Graph; nodes: number[] } = $props();
  const { editor } = $derived(tab);
  const { query } = $derived(tab.document);
  const leaving = $derived(adjacency(graph, 'leaving'));
</script>

<thead>
  <tr>
    <th class="name">{t('node.name')}</th>
    {#each graph.tables as table, index (index)}
      <th class="values">
        <span>
          h
          <TextField
            label={t('table.tableName')}
            value={table.name}
            oncommit={(name) => editor.change(changingTable(graph, index, { name: name.trim() }))}
          />
          <button
            class="icon"
            aria-label={t('palette.remove', { name: table.name })}
            title={t('palette.remove', { name: table.name })}
            onclick={() => editor.change(removingTable(graph, index))}
          >
            <Trash2 size={14} />
          </button>
        </span>
        <small>
          {table.goals.length > 0
            ? t('table.for', {
                names: table.goals.map((goal) => placeName(graph, goal)).join(t('list.separator')),
              })
            : t('table.forZeros')}
          {#if query.goals.length > 0 && !servesGoals(table, query.goals)}
            <button
              class="link"
              onclick={() => editor.change(changingTable(graph, index, { goals: query.goals }))}
            >
              {t('table.useHere')}
            </button>
          {/if}
        </small>
      </th>
    {/each}
    <th>{t('table.neighbours')}</th>
    <th class="number">x</th>
    <th class="number">y</th>
    <td class="last"></td>
  </tr>
</thead>
<tbody>
  {#each nodes as node (node)}
    {const name = $derived(placeName(graph, node))}
    {const edges = $derived([...leaving.edge.subarray(leaving.first[node], leaving.first[node + 1])])}
    <tr
      class={{ selected: tab.state.selection.nodes.has(node) }}
      onfocusin={() => editor.update({ selection: selectionOf([node]) })}
    >
      <td>
        <TextField
          label={t('palette.nameOf', { name })}
          value={name}
          oncommit={(text) => editor.change(renaming(graph, node, text))}
        />
      </td>
      {#each graph.tables as table, index (index)}
        <td>
          <TextField
            label={t('table.valueOf', { name, table: table.name })}
            placeholder="0"
            value={String(table.values.get(node) ?? '')}
            oncommit={(text) => editor.change(settingValue(graph, index, node, text))}
          />
        </td>
      {/each}
      <td class="chips">
        {#each edges.slice(0, MOST_NEIGHBOURS) as edge, i (edge)}
          {const neighbour = $derived(placeName(graph, leaving.neighbour[leaving.first[node] + i] ?? node))}
          <button
            class="chip"
            title={t(i > 0 ? 'table.earlier' : 'table.last', { name: neighbour })}
            onclick={() =>
              editor.change(
                ordering(graph, node, edges.toSpliced(i, 1).toSpliced(i > 0 ? i - 1 : edges.length, 0, edge)),
              )}
          >
            {i > 0 ? '‹ ' : ''}{neighbour}
          </button>
        {/each}
      </td>
      {#each ['x', 'y'] as const as axis (axis)}
        <td>
          <TextField
            label="{name} {axis}"
            value={String(graph.nodes[axis][node])}
            oncommit={(text) => editor.change([nodeChange(graph, node, { [axis]: parseNumber(text) })])}
          />
        </td>
      {/each}
      <td>
        <button
          class="icon"
          aria-label={t('palette.remove', { name })}
          onclick={() => editor.change(deletion(graph, query, new Set([node]), new Set()))}
        >
          <Trash2 size={14} />
        </button>
      </td>
    </tr>
  {/each}
</tbody>

<style>
  .values {
    width: 170px;
  }
  .values span {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  small {
    display: block;
    font-weight: 400;
    white-space: normal;
  }
  .chips {
    white-space: normal;
  }
  .chip {
    margin: 1px 4px 1px 0;
  }
</style>
