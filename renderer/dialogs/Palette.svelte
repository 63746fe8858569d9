<script lang="ts">
  import { Command } from 'bits-ui';
  import { tick } from 'svelte';
  import { placeName } from '#shared/maps/places';
  import { t } from '../app/appearance.svelte';
  import { COMMAND_IDS, isEnabled, labelOf, perform, type CommandId } from '../app/commands';
  import { keyLabel } from '../app/keyboard';
  import { workspace } from '../app/workspace.svelte';
  import { focusMap } from '../canvas/focus';
  import { goTo } from '../editor/selection-actions';
  import { matchingNodes } from '../query/matching-nodes';
  import Modal from '../ui/Modal.svelte';

  const FAMILIES = {
    example: 'menu.examples',
    theme: 'menu.theme',
    language: 'menu.language',
    tool: 'menu.tools',
    mode: 'menu.mode',
    colouring: 'menu.colouring',
  } as const;

  const { nodesOnly }: { nodesOnly: boolean } = $props();
  const { map } = $derived(workspace.tab.document);
  const title = $derived(t(nodesOnly ? 'query.find' : 'palette.prompt'));
  let text = $state('');

  function nameOf(id: CommandId): string {
    const heading = FAMILIES[id.split('.')[0] as keyof typeof FAMILIES];
    return heading ? `${t(heading)} › ${t(labelOf(id))}` : t(labelOf(id));
  }

  const words = $derived(text.toLowerCase().split(/\s+/));
  const commands = $derived(
    nodesOnly
      ? []
      : COMMAND_IDS.filter(
          (id) =>
            id !== 'palette' &&
            isEnabled(id) &&
            words.every((word) => nameOf(id).toLowerCase().includes(word)),
        ),
  );
  const nodes = $derived(map.kind === 'graph' && (nodesOnly || text) ? matchingNodes(map, text) : []);

  async function choose(act: () => void): Promise<void> {
    workspace.dialog = null;
    await tick();
    focusMap();
    act();
  }
</script>

<Modal {title} width={520} bare>
  <Command.Root shouldFilter={false} label={title}>
    <Command.Input class="input" placeholder={title} bind:value={text} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div tabindex="0">
      <Command.List aria-label={title}>
        <Command.Viewport>
          <Command.Empty class="item muted">{t('palette.nothing')}</Command.Empty>
          {#each commands as id (id)}
            <Command.Item class="item" value={id} onSelect={() => choose(() => perform(id))}>
              {nameOf(id)}<kbd>{keyLabel(id)}</kbd>
            </Command.Item>
          {/each}
          {#each nodes as node (node)}
            <Command.Item
              class="item"
              value={String(node)}
              onSelect={() => choose(() => goTo(workspace.tab.editor, node))}
            >
              {placeName(map, node)}<kbd>{t('inspector.place.graph')}</kbd>
            </Command.Item>
          {/each}
        </Command.Viewport>
      </Command.List>
    </div>
  </Command.Root>
</Modal>

<style>
  div {
    max-height: min(400px, 60vh);
    margin-top: 6px;
    overflow-y: auto;
  }
</style>
