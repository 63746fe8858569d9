<script lang="ts">
  import type { MessageKey } from '#shared/locales/translate';
  import { t } from '../app/appearance.svelte';
  import { COMMAND_GROUPS, labelOf, type CommandId } from '../app/commands';
  import { keyLabel } from '../app/keyboard';
  import Modal from '../ui/Modal.svelte';

  const GESTURES = ['add', 'join', 'oneWay', 'pick', 'outline', 'pan', 'escape'] as const;
</script>

<Modal title={t('command.shortcuts')} width={940}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="sheet" tabindex="0">
    <div class="columns">
      {#each Object.entries(COMMAND_GROUPS) as [heading, commands] (heading)}
        <h2>{t(heading as MessageKey)}</h2>
        {#each (Object.keys(commands) as CommandId[]).filter(keyLabel) as id (id)}<p>
            {t(labelOf(id))}<kbd>{keyLabel(id)}</kbd>
          </p>{/each}
      {/each}
      <h2>{t('gesture.heading')}</h2>
      {#each GESTURES as gesture (gesture)}<p>{t(`gesture.${gesture}`)}</p>{/each}
    </div>
  </div>
</Modal>

<style>
  .sheet {
    overflow-y: auto;
    outline: none;
  }
  .columns {
    columns: 3;
    column-gap: 36px;
  }
  h2 {
    padding-top: 10px;
    break-after: avoid;
  }
  p {
    display: flex;
    padding: 2px 0;
    break-inside: avoid;
  }
</style>
