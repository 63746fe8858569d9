<script lang="ts">
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import type { Query } from '#shared/maps/document';
  import { MOVES } from '#shared/maps/grid';
  import { checkNotInWall } from '#shared/maps/places';
  import { ALGORITHMS } from '#shared/search/algorithms/catalogue';
  import { chooseHeuristic, heuristicChoices } from '#shared/search/heuristics/choices';
  import { type HeuristicId } from '#shared/search/settings';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import type { Choice } from '../ui/choice';
  import CommandButton from '../ui/CommandButton.svelte';
  import Picker from '../ui/Picker.svelte';
  import { algorithmChoices, algorithmName } from './algorithm-choices';
  import { heuristicName } from './heuristic-name';
  import Options from './Options.svelte';
  import PlacePicker from './PlacePicker.svelte';

  const { tab }: { tab: Tab } = $props();
  const { map, query, search } = $derived(tab.document);
  const automatic = $derived(heuristicName(chooseHeuristic(map, query.goals, 'auto')));
  const heuristics: Choice<HeuristicId>[] = $derived([
    { value: 'auto', label: t('heuristic.auto'), about: automatic },
    ...heuristicChoices(map, query.goals).map((value) => ({ value, label: heuristicName(value) })),
  ]);

  function setEnds(change: Partial<Query>): void {
    checkNotInWall(map, { start: null, goals: [], ...change });
    tab.editor.setQuery(change);
  }
</script>

<header>
  <Picker
    label={t('query.algorithm')}
    value={search.algorithm}
    choices={algorithmChoices(map)}
    shown={algorithmName(search)}
    wide
    onchange={(algorithm) => tab.editor.setSearch({ algorithm })}
  />
  <PlacePicker
    label={t('query.from')}
    {map}
    places={query.start === null ? [] : [query.start]}
    onchange={([start]) => setEnds({ start })}
  />
  <PlacePicker
    label={t('query.to')}
    {map}
    places={query.goals}
    several
    onchange={(goals) => setEnds({ goals })}
  />
  {#if map.kind === 'grid'}
    <Picker
      label={t('query.moves')}
      value={map.moves}
      choices={MOVES.map((value) => ({
        value,
        label: t(`moves.${value}`),
        about: t(`moves.${value}.about`),
      }))}
      onchange={(moves) => tab.editor.change([{ type: 'grid', set: { moves } }])}
    />
  {/if}
  {#if ALGORITHMS[search.algorithm].heuristic === 'chosen'}
    <Picker
      label={t('query.heuristic')}
      value={search.heuristic}
      choices={heuristics}
      shown={search.heuristic === 'auto' ? automatic : heuristicName(search.heuristic)}
      onchange={(heuristic) => tab.editor.setSearch({ heuristic })}
    />
  {/if}
  <Options {tab} />
  <CommandButton id="run" kind="button primary" />
  <span class="gap"></span>
  <CommandButton id="export" text={t('query.export')} />
  <CommandButton id="inspector" icon={PanelRight} />
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    height: 52px;
    padding: 0 10px 0 14px;
    border-bottom: 1px solid var(--border);
  }
  header :global(.field) {
    max-width: 280px;
  }
  .gap {
    flex: 1;
  }
</style>
