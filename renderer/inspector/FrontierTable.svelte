<script lang="ts" module>
  let wholePaths = $state(false);
</script>

<script lang="ts">
  import { pathText } from '#shared/analysis/search-names';
  import { formatCost } from '#shared/locales/numbers';
  import { placeName } from '#shared/maps/places';
  import { keyOf } from '#shared/trace/frontier-order';
  import type { Trace } from '#shared/trace/trace';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { selectPlace } from '../editor/selection-actions';

  /** `entries` are the first few of `size`, in the order in which they will be taken. */
  const { tab, trace, entries, size }: { tab: Tab; trace: Trace; entries: number[]; size: number } = $props();
  const { map } = $derived(tab.document);
  const columns = $derived.by(() => {
    const all: [string, (entry: number) => number][] = [
      ['g', (entry) => trace.gOf(entry)],
      ['h', (entry) => trace.hOf(entry)],
      ['f', (entry) => keyOf(trace, entry)!],
    ];
    if (trace.header.heuristic !== 'zero') return all.slice(0, trace.keyWeights?.g ? 3 : 2);
    return trace.keyWeights
      ? all.slice(0, 1)
      : [[t('inspector.depth'), (entry: number) => trace.depthOf(entry)] as const, all[0]];
  });
</script>

<section>
  <div class="titled">
    <h2>{t('inspector.frontier')}</h2>
    <label class="switch muted">
      <input type="checkbox" bind:checked={wholePaths} />{t('inspector.paths')}
    </label>
  </div>
  {#if entries.length > 0}
    <table aria-label={t('inspector.frontier')}>
      <thead>
        <tr>
          <th>
            {t(wholePaths ? 'inspector.path' : `inspector.place.${map.kind}`)}
          </th>{#each columns as [name] (name)}<th>{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each entries as entry, i (i)}
          {const back = $derived(trace.sideOf(entry) === 1)}
          <tr>
            <td class={{ back, wholePaths }}>
              <button tabindex="-1" onclick={() => selectPlace(tab.editor, trace.placeOf(entry))}>
                {back ? '← ' : ''}{wholePaths
                  ? pathText(map, trace.pathOf(entry), 8, '\u200b→')
                  : placeName(map, trace.placeOf(entry))}
              </button>
            </td>
            {#each columns as [name, valueOf] (name)}<td>{formatCost(valueOf(entry))}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if size > entries.length}<p class="muted">
        {t('inspector.more', { count: size - entries.length })}
      </p>{/if}
  {:else}<p class="muted">{t('inspector.emptyFrontier')}</p>{/if}
</section>

<style>
  td {
    height: 25px;
  }

  td:not(:first-child) {
    min-width: 42px;
    padding-left: 4px;
  }

  tbody tr:first-child {
    background: var(--sunken);
    font-weight: 650;
  }

  button {
    text-align: left;
  }

  .wholePaths {
    font-size: 12px;
    white-space: normal;
  }

  .back {
    color: var(--backLine);
  }

  p {
    padding: 2px 8px;
  }
</style>
