<script lang="ts">
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import { algorithmName, heuristicInUse, heuristicName } from '#shared/analysis/search-names';
  import type { Query } from '#shared/maps/document';
  import { OBJECTIVES } from '#shared/maps/graph';
  import { MOVES } from '#shared/maps/grid';
  import { checkNotInWall } from '#shared/maps/places';
  import { ALGORITHMS } from '#shared/search/algorithms/catalogue';
  import { t } from '../app/appearance.svelte';
  import { perform } from '../app/commands';
  import { keyLabel } from '../app/keyboard';
  import { MODE_IDS, type Tab } from '../app/tab.svelte';
  import RunChooser from '../compare/RunChooser.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Picker from '../ui/Picker.svelte';
  import Segments from '../ui/Segments.svelte';
  import { algorithmChoices, heuristicOptions, INCREMENTAL } from './algorithm-choices';
  import Options from './Options.svelte';
  import PlacePicker from './PlacePicker.svelte';

  const { tab }: { tab: Tab } = $props();
  const { map, query, search } = $derived(tab.document);
  const hasTraffic = $derived.by(() => {
    const { map } = tab.settled;
    return (
      map.kind === 'graph' &&
      map.edges.flags.some(
        (flags, edge) => flags && (map.edges.speed[edge] > 0 || map.edges.congestion[edge] !== 1),
      )
    );
  });

  function setEnds(change: Partial<Query>): void {
    checkNotInWall(map, { start: null, goals: [], ...change });
    tab.editor.setQuery(change);
  }
</script>

<header>
  <Segments
    label={t('menu.mode')}
    value={tab.mode}
    choices={MODE_IDS.map((value) => ({
      value,
      label: t(`mode.${value}`),
      about: keyLabel(`mode.${value}`),
    }))}
    onchange={(mode) => perform(`mode.${mode}`)}
  />
  {#if tab.mode === 'compare'}<RunChooser {tab} />{:else if tab.mode === 'replan'}
    <Picker
      label={t('query.algorithm')}
      value={tab.walk.settings.algorithm}
      choices={INCREMENTAL.map((value) => ({
        value,
        label: t(`algorithm.${value}`),
        about: t(`algorithm.${value}.about`),
      }))}
      onchange={(algorithm) => tab.walk.choose({ algorithm })}
    />
  {:else}
    <Picker
      label={t('query.algorithm')}
      value={search.algorithm}
      choices={algorithmChoices(map)}
      shown={algorithmName(search, t)}
      wide
      onchange={(algorithm) => tab.editor.setSearch({ algorithm })}
    />
  {/if}
  <PlacePicker
    label={t('query.from')}
    document={tab.document}
    places={query.start === null ? [] : [query.start]}
    onchange={([start]) => setEnds({ start })}
  />
  <PlacePicker
    label={t('query.to')}
    document={tab.document}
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
  {#if map.kind === 'graph' && (map.objective === 'fastest' || hasTraffic)}
    <Picker
      label={t('map.objective')}
      value={map.objective}
      choices={OBJECTIVES.map((value) => ({
        value,
        label: t(`objective.${value}`),
        about: t(`objective.${value}.about`),
      }))}
      onchange={(objective) => tab.editor.change([{ type: 'graph', set: { objective } }])}
    />
  {/if}
  {#if tab.mode === 'search' || tab.mode === 'practise'}
    {#if ALGORITHMS[search.algorithm].heuristic === 'chosen' || tab.panel === 'heuristic'}
      <Picker
        label={t('query.heuristic')}
        value={search.heuristic}
        choices={heuristicOptions(map, query.goals)}
        shown={heuristicName(
          heuristicInUse(
            tab.panel === 'heuristic'
              ? { ...tab.document, search: { ...search, algorithm: 'astar' } }
              : tab.document,
          ),
          t,
        )}
        onchange={(heuristic) => tab.editor.setSearch({ heuristic })}
      />
    {/if}
    <Options {tab} />
  {/if}
  {#if tab.mode !== 'practise' || !tab.session.live}<CommandButton id="run" kind="button primary" />{/if}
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

  /* Labels give way first, and sooner where there is a fifth field. */
  @media (max-width: 1600px) {
    header:has(:global(> :nth-child(5 of .field))) :global(.field:not(.end) > .muted) {
      display: none;
    }
  }

  @media (max-width: 1330px) {
    header {
      gap: 6px;
    }

    header :global(.field:not(.end) > .muted) {
      display: none;
    }
  }
</style>
