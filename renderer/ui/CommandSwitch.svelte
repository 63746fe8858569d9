<script lang="ts">
  import { COMMANDS, isEnabled, perform, type CommandId } from '../app/commands';
  import { workspace } from '../app/workspace.svelte';

  const { id, text }: { id: CommandId; text: string } = $props();
</script>

<label class="switch">
  <input
    type="checkbox"
    checked={COMMANDS[id].checked!(workspace.tab)}
    disabled={!isEnabled(id)}
    onchange={() => perform(id)}
  />{text}
</label>
