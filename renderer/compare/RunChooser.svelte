<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { Popover } from 'bits-ui';
  import { MOST_COMPARED } from '#shared/analysis/comparison';
  import { ALGORITHMS } from '#shared/search/algorithms/catalogue';
  import type { SearchSettings } from '#shared/search/settings';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { workspace } from '../app/workspace.svelte';
  import { algorithmChoices, heuristicOptions } from '../query/algorithm-choices';
  import RuleFields from '../query/RuleFields.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import SelectField from '../ui/SelectField.svelte';

  const { tab }: { tab: Tab } = $props();
  const { comparison } = $derived(tab);
  const { searches, names } = $derived(comparison);
  const { map, query } = $derived(tab.document);
  const algorithms = $derived(algorithmChoices(map));
  const shown = $derived(t('compare.chosen', { count: searches.length }));
  let unfolded = $state(-1);

  function change(index: number, to: Partial<SearchSettings>): void {
    comparison.choose(searches.with(index, { ...searches[index], ...to }));
  }

  function add(): void {
    const unused = algorithms.find(
      ({ value, disabled }) => !disabled && !searches.some(({ algorithm }) => algorithm === value),
    )!;
    comparison.choose([...searches, { ...tab.document.search, algorithm: unused.value }]);
  }
</script>

<Popover.Root bind:open={workspace.showsOptions}>
  <Popover.Trigger class="field" title="{t('compare.algorithms')}: {shown}">
    <span class="muted">{t('compare.algorithms')}</span> <span class="value">{shown}</span>
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="popup"
      data-popup
      align="start"
      sideOffset={6}
      role="dialog"
      aria-label={t('compare.algorithms')}
    >
      <div class="runs">
        {#each searches as search, i (i)}
          {const label = $derived(t('compare.run', { number: i + 1 }))}
          <div class="run" role="group" aria-label={label}>
            <SelectField
              bare
              label={t('query.algorithm')}
              value={search.algorithm}
              choices={algorithms}
              onchange={(algorithm) => change(i, { algorithm })}
            />
            {#if ALGORITHMS[search.algorithm].heuristic === 'chosen'}
              <SelectField
                bare
                label={t('query.heuristic')}
                value={search.heuristic}
                choices={heuristicOptions(map, query.goals)}
                onchange={(heuristic) => change(i, { heuristic })}
              />
            {:else}<span></span>{/if}
            <button
              class="icon"
              aria-expanded={unfolded === i}
              aria-label={t('compare.optionsOf', { name: names[i] })}
              title={t('command.options')}
              onclick={() => (unfolded = unfolded === i ? -1 : i)}
            >
              <SlidersHorizontal size={15} />
            </button>
            <button
              class="icon"
              aria-label={t('palette.remove', { name: names[i] })}
              title={t('palette.remove', { name: names[i] })}
              disabled={searches.length <= 2}
              onclick={() => comparison.choose(searches.toSpliced(i, 1))}
            >
              <Trash2 size={15} />
            </button>
            {#if unfolded === i}<div class="rules">
                <RuleFields kind={map.kind} {search} onchange={(to) => change(i, to)} />
              </div>{/if}
          </div>
        {/each}
        <div class="buttons">
          <button class="button" disabled={searches.length >= MOST_COMPARED} onclick={add}>
            {t('compare.add')}
          </button>
          <CommandButton id="compareBasic" text={t('compare.basic')} />
        </div>
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .runs {
    display: grid;
    gap: 6px;
    width: 406px;
    padding: 7px;
  }

  .run {
    display: grid;
    grid-template-columns: 4fr 3fr 30px 30px;
    align-items: center;
    gap: 4px;
  }

  .rules {
    grid-column: span 4;
    padding: 10px 10px 0;
    border-radius: 8px;
    background: var(--sunken);
  }
</style>
