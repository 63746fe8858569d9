<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { DropdownMenu } from 'bits-ui';
  import { innerWidth } from 'svelte/reactivity/window';
  import { t } from './appearance.svelte';
  import { labelOf, perform, type CommandId } from './commands';
  import { keyLabel } from './keyboard';
  import { workspace } from './workspace.svelte';

  const GROUPS: CommandId[][] = [['newGraph', 'newGrid', 'generate'], ['open', 'openClipboard'], ['gallery']];
</script>

<nav aria-label={t('tabs.label')}>
  <div class="tabs" onwheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}>
    {#each workspace.tabs as tab (tab.id)}
      <div
        class={['tab', { current: tab === workspace.tab }]}
        {@attach (element) =>
          void (
            tab === workspace.tab &&
            innerWidth.current &&
            element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
          )}
      >
        <button
          class="name"
          title={tab.fileName ?? tab.name}
          aria-current={tab === workspace.tab}
          onclick={() => workspace.show(tab)}
          onauxclick={(event) => event.button === 1 && workspace.close(tab)}
        >
          <span>{tab.name}</span>{#if tab.unsaved}<span class="dot" role="img" aria-label={t('tabs.unsaved')}>
              •
            </span>{/if}
        </button>
        <button
          class="icon close"
          aria-label={t('tabs.close', { name: tab.name })}
          title={t('command.close')}
          onclick={() => workspace.close(tab)}
        >
          <X size={13} />
        </button>
      </div>
    {/each}
  </div>
  <DropdownMenu.Root>
    <DropdownMenu.Trigger class="icon" aria-label={t('tabs.new')} title={t('tabs.new')}>
      <Plus size={16} />
    </DropdownMenu.Trigger>
    <DropdownMenu.Portal>
      <DropdownMenu.Content class="popup" data-popup align="start" sideOffset={4}>
        {#each GROUPS as group, i (i)}
          {#if i > 0}<DropdownMenu.Separator class="rule" />{/if}
          {#each group as id (id)}
            <DropdownMenu.Item class="item" onSelect={() => perform(id)}>
              {t(labelOf(id))}<kbd>{keyLabel(id)}</kbd>
            </DropdownMenu.Item>
          {/each}
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    flex: none;
    gap: 2px;
    height: 38px;
    padding: 0 14px;
    background: var(--sunken);
    border-bottom: 1px solid var(--border);
  }
  .tabs {
    display: flex;
    align-self: stretch;
    gap: 2px;
    margin-bottom: -1px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .tab {
    display: flex;
    flex: none;
    align-items: center;
    align-self: stretch;
    max-width: 220px;
    margin-top: 4px;
    padding-right: 6px;
    border-radius: 9px 9px 0 0;
    color: var(--muted);
  }
  .current {
    background: var(--panel);
    color: var(--text);
    font-weight: 600;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    height: 100%;
    padding: 0 4px 0 14px;
  }
  .name span:first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .close {
    width: 24px;
    height: 24px;
    color: var(--muted);
  }
  .tab:not(.current, :hover, :focus-within) .close {
    opacity: 0;
  }
</style>
