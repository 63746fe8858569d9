<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { Popover } from 'bits-ui';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { workspace } from '../app/workspace.svelte';
  import RuleFields from './RuleFields.svelte';

  const { tab }: { tab: Tab } = $props();
  const { map, search } = $derived(tab.document);
  const customised = $derived(search.preset !== 'default' || Object.keys(search.rules).length > 0);
</script>

<Popover.Root bind:open={workspace.showsOptions}>
  <Popover.Trigger
    class={['icon', { dotted: customised }]}
    aria-label={t('command.options')}
    title={t('command.options')}
  >
    <SlidersHorizontal size={17} />
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popup" data-popup sideOffset={6} role="dialog" aria-label={t('command.options')}>
      <div>
        <RuleFields
          kind={map.kind}
          {search}
          note={t('rule.note')}
          onchange={(change) => tab.editor.setSearch(change)}
        />
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  div {
    width: 380px;
    padding: 9px;
  }
</style>
