<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { formatCost } from '#shared/locales/numbers';
  import { edgeCost } from '#shared/maps/distance';
  import { getEdge, type Graph, type GraphEdge } from '#shared/maps/graph';
  import { findPlace, placeName } from '#shared/maps/places';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { connection, edgeChange, pricing } from '../editor/graph-edits';
  import { selectionOf } from '../editor/selection';
  import { parseCost } from '../editor/typed-number';
  import { namedNode } from '../editor/named-node';
  import { notices } from '../app/notices.svelte';
  import TextField from '../ui/TextField.svelte';

  const { tab, graph, edges }: { tab: Tab; graph: Graph; edges: number[] } = $props();
  const { editor } = $derived(tab);
  const fresh = $state({ from: '', to: '', cost: '', twoWay: true });
  let first: HTMLInputElement;

  function change(id: number, details: Partial<GraphEdge>): void {
    editor.change([edgeChange(graph, id, details)]);
  }

  function addOnEnter({ key, isComposing }: KeyboardEvent): void {
    if (key !== 'Enter' || isComposing) return;
    try {
      const cost = fresh.cost.trim() ? parseCost(fresh.cost) : null;
      editor.together(() => {
        const from = namedNode(editor, fresh.from, null);
        const edit = connection(editor.graph, from, namedNode(editor, fresh.to, from), fresh.twoWay);
        editor.change([{ ...edit, edge: { ...edit.edge!, cost } }]);
      });
      Object.assign(fresh, { from: '', to: '', cost: '' });
      first.focus();
    } catch (error) {
      notices.fail('edit.refused', error);
    }
  }
</script>

<thead>
  <tr>
    <th class="name">{t('edge.from')}</th><th class="name">{t('edge.to')}</th><th class="number">
      {t('edge.cost')}
    </th><th>{t('edge.twoWay')}</th><td class="last"></td>
  </tr>
</thead>
<tbody>
  <tr onkeydown={addOnEnter}>
    <td>
      <input
        class="input"
        aria-label={t('table.newFrom')}
        placeholder={t('table.newFrom')}
        bind:value={fresh.from}
        bind:this={first}
      />
    </td>
    <td>
      <input
        class="input"
        aria-label={t('table.newTo')}
        placeholder={t('table.newTo')}
        bind:value={fresh.to}
      />
    </td>
    <td>
      <input class="input" aria-label={t('edge.cost')} placeholder={t('edge.cost')} bind:value={fresh.cost} />
    </td>
    <td colspan="2" class="muted">
      <input type="checkbox" aria-label={t('edge.twoWay')} bind:checked={fresh.twoWay} />
      {t('table.newHint')}
    </td>
  </tr>
  {#each edges as id (id)}
    {const edge = $derived(getEdge(graph, id)!)}
    {const name = $derived(`${placeName(graph, edge.from)} – ${placeName(graph, edge.to)}`)}
    <tr
      class={{ selected: tab.state.selection.edges.has(id) }}
      onfocusin={() => editor.update({ selection: selectionOf([], [id]) })}
    >
      {#each ['from', 'to'] as const as end (end)}
        <td>
          <TextField
            label="{name}: {t(`edge.${end}`)}"
            value={placeName(graph, edge[end])}
            oncommit={(text) => change(id, { [end]: findPlace(graph, text) })}
          />
        </td>
      {/each}
      <td>
        <TextField
          label={t('palette.costOf', { name })}
          placeholder={formatCost(edgeCost(graph, id))}
          value={String(edge.cost ?? '')}
          oncommit={(text) => editor.change(pricing(graph, [id], text))}
        />
      </td>
      <td>
        <input
          type="checkbox"
          aria-label="{name}: {t('edge.twoWay')}"
          checked={edge.twoWay}
          onchange={() => change(id, { twoWay: !edge.twoWay })}
        />
      </td>
      <td>
        <button
          class="icon"
          aria-label={t('palette.remove', { name })}
          onclick={() => editor.change([{ type: 'edge', id, edge: null }])}
        >
          <Trash2 size={14} />
        </button>
      </td>
    </tr>
  {/each}
</tbody>
