<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { placeName } from '#shared/maps/places';
  import { treeDrawing } from '#shared/scene/tree-drawing';
  import { NO_ENTRY } from '#shared/trace/columns';
  import { searchTree, type Branch } from '#shared/trace/search-tree';
  import { appearance, t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { selectPlace } from '../editor/selection-actions';
  import Drawing from '../ui/Drawing.svelte';
  import { paced } from '../playback/paced.svelte';
  import PlaceHistory from './PlaceHistory.svelte';

  const { tab }: { tab: Tab } = $props();
  const { map } = $derived(tab.document);
  const place = $derived(tab.place);
  const progress = paced(() => tab.session);
  const trace = $derived(progress.current.cursor?.trace);
  /** Entries mean nothing in another trace. */
  const opened = $derived(trace && new SvelteMap<number, boolean>());
  /** A place may be in the tree many times: this is the one that was clicked. */
  let clicked = $state(NO_ENTRY);

  const tree = $derived.by(() => {
    const { cursor } = progress.current;
    if (!cursor) return null;
    const isHere =
      clicked !== NO_ENTRY && clicked < cursor.entries && cursor.trace.placeOf(clicked) === place;
    const selected = isHere ? clicked : place === null ? NO_ENTRY : cursor.entryAt(place);
    const focus = selected === NO_ENTRY ? cursor.current : selected;
    return {
      focus,
      current: cursor.current,
      ...treeDrawing(searchTree(cursor, focus, opened), cursor, map, appearance.theme, t),
    };
  });

  function select(entry: number): void {
    clicked = entry;
    selectPlace(tab.editor, trace!.placeOf(entry));
  }

  function fold({ entry, children }: Branch): void {
    opened!.set(entry, children.length === 0);
  }
</script>

{#if tree}
  <div class="scroller" role="group" aria-label={t('tree.label')}>
    <div class="tree">
      <Drawing drawing={tree} />
      {#each tree.boxes as { branch, x, y, width, height } (branch.entry)}
        <button
          aria-label={placeName(map, trace!.placeOf(branch.entry))}
          aria-pressed={trace!.placeOf(branch.entry) === place}
          aria-expanded={branch.folded + branch.children.length > 0 ? branch.children.length > 0 : undefined}
          style:translate="{x}px {y}px"
          style:width="{width}px"
          style:height="{height}px"
          onclick={({ detail }) =>
            detail === 2 || (detail === 0 && clicked === branch.entry) ? fold(branch) : select(branch.entry)}
          {@attach (element) =>
            void (
              branch.entry === tree.focus && element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
            )}
        ></button>
      {/each}
    </div>
  </div>
  {#if place === null}<p class="muted">{t('tree.about')}</p>{/if}
  <PlaceHistory {tab} />
{:else}<p class="sentence">{t('tree.invite')}</p>{/if}

<style>
  .scroller {
    flex: 1;
    min-height: 140px;
    margin: 0 -12px;
    overflow: auto;
  }

  .tree {
    position: relative;
    width: max-content;
    margin: 0 auto;
  }

  button {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: 8px;
    scroll-margin: 40px 110px 90px;
  }

  button[aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--selection);
  }
</style>
