<script lang="ts">
  import { Command, Popover } from 'bits-ui';
  import { describeError } from '#shared/locales/problem';
  import type { MapDocument } from '#shared/maps/document';
  import { findEnd, worldName } from '#shared/maps/frame';
  import { nodeNearPoint } from '#shared/maps/geography';
  import { placeName } from '#shared/maps/places';
  import { say, t } from '../app/appearance.svelte';
  import { matchingNodes } from './matching-nodes';

  interface Props {
    label: string;
    document: MapDocument;
    places: number[];
    several?: boolean;
    /** May throw a Problem, which is shown in the popover. */
    onchange(places: number[]): void;
  }

  const { label, document, places, several = false, onchange }: Props = $props();
  const { map, frame } = $derived(document);
  const names = $derived(
    places.map((place) =>
      frame && map.kind === 'grid' ? worldName(map, frame, place) : placeName(map, place),
    ),
  );
  const shown = $derived(
    names.length === 0 ? t('query.choose') : names.join(map.kind === 'grid' ? '; ' : t('list.separator')),
  );
  let open = $state(false);
  let highlighted = $state('');
  let text = $state('');
  let refusal = $state<unknown>(null);

  function onOpenChange(): void {
    text = map.kind === 'grid' ? names.join('; ') : '';
    refusal = null;
  }

  function choose(chosen: () => number[]): void {
    try {
      onchange(chosen());
      open = false;
    } catch (error) {
      refusal = error;
    }
  }

  function submitCells(event: SubmitEvent): void {
    event.preventDefault();
    const parts = several ? text.split(/[;；]/).filter((part) => part.trim()) : [text];
    choose(() => [...new Set(parts.map((part) => findEnd(document, part)))]);
  }

  function toggle(node: number): void {
    onchange(places.includes(node) ? places.filter((place) => place !== node) : [...places, node]);
  }

  function toggleOnShiftEnter(event: KeyboardEvent): void {
    if (!several || event.key !== 'Enter' || !event.shiftKey || !/^\d/.test(highlighted)) return;
    event.preventDefault();
    event.stopPropagation();
    toggle(Number(highlighted));
  }
</script>

<Popover.Root bind:open {onOpenChange}>
  <Popover.Trigger class="field end" title="{label}: {shown}">
    <span class="muted">{label}</span> <span class="value">{shown}</span>
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popup" data-popup align="start" sideOffset={6} role="dialog" aria-label={label}>
      <div class="picker">
        {#if map.kind === 'graph'}
          <Command.Root
            bind:value={highlighted}
            onkeydowncapture={toggleOnShiftEnter}
            shouldFilter={false}
            label={t('query.find')}
          >
            <Command.Input
              class="input"
              placeholder={t(map.positions === 'geographic' ? 'query.findOrPoint' : 'query.find')}
              bind:value={text}
            />
            <Command.List class="list" aria-label={label}>
              <Command.Viewport>
                <Command.Empty class="item muted">{t('query.noMatch')}</Command.Empty>
                {const nearest = $derived(nodeNearPoint(map, text))}
                {#if nearest !== null}<Command.Item
                    class="item"
                    value="nearest"
                    onSelect={() => choose(() => [nearest])}
                  >
                    {t('query.nearest', { name: placeName(map, nearest) })}
                  </Command.Item>{/if}
                {#each matchingNodes(map, text) as node (node)}
                  {const name = $derived(placeName(map, node))}
                  <Command.Item class="item" value={String(node)} onSelect={() => choose(() => [node])}>
                    {#if several}
                      <input
                        type="checkbox"
                        aria-label={t('query.isGoal', { name })}
                        checked={places.includes(node)}
                        onclick={(event) => event.stopPropagation()}
                        onchange={() => toggle(node)}
                      />
                    {/if}
                    <span class={{ chosen: places.includes(node) }}>{name}</span>
                  </Command.Item>
                {/each}
              </Command.Viewport>
            </Command.List>
          </Command.Root>
          {#if several}<p class="muted">{t('query.severalNodes')}</p>{/if}
        {:else}
          <form onsubmit={submitCells}>
            <input
              class="input"
              aria-label={label}
              bind:value={text}
              onfocus={({ currentTarget }) => currentTarget.select()}
            />
          </form>
          <p class="muted">
            {frame ? t('query.point', { unit: frame.unit }) : t(`query.cell.${map.coordinates}`)}
            {several ? t('query.severalCells') : ''}
          </p>
        {/if}
        {#if refusal}<p class="refusal" role="alert">{say(describeError(refusal))}</p>{/if}
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .picker {
    width: 240px;
  }
  .picker :global(.list) {
    max-height: 310px;
    margin-top: 5px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  p {
    padding: 6px 6px 2px;
    font-size: 12px;
  }
  .chosen {
    color: var(--current);
    font-weight: 600;
  }
  .refusal {
    color: var(--danger);
  }
</style>
