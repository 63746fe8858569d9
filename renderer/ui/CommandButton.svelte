<script lang="ts">
  import type { Component } from 'svelte';
  import { t } from '../app/appearance.svelte';
  import { COMMANDS, isEnabled, labelOf, perform, type CommandId } from '../app/commands';
  import { keyLabel } from '../app/keyboard';
  import { workspace } from '../app/workspace.svelte';

  interface Props {
    id: CommandId;
    icon?: Component<{ size?: number }>;
    /** In place of the command's own label. With an icon it is the button's name and is not shown. */
    text?: string;
    kind?: 'icon' | 'button' | 'button primary' | 'link';
    /** Whether a checked command shows as pressed. */
    toggles?: boolean;
  }

  const { id, icon: Icon, text, kind = Icon ? 'icon' : 'button', toggles = false }: Props = $props();
  const name = $derived(text ?? t(labelOf(id)));
  const full = $derived(Icon ? name : t(labelOf(id)));
</script>

<button
  class={kind}
  aria-label={Icon ? name : undefined}
  aria-pressed={toggles ? COMMANDS[id].checked?.(workspace.tab) : undefined}
  title={keyLabel(id) ? `${full} (${keyLabel(id)})` : full}
  disabled={!isEnabled(id)}
  onclick={() => perform(id)}
>
  {#if Icon}<Icon size={18} />{:else}{name}{/if}
</button>
