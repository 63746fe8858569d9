<script lang="ts">
  import { example, EXAMPLE_IDS, type ExampleId } from '#shared/maps/examples/catalogue';
  import { t } from '../app/appearance.svelte';
  import { workspace } from '../app/workspace.svelte';
  import Thumbnail from '../canvas/Thumbnail.svelte';
  import Modal from '../ui/Modal.svelte';

  function open(id: ExampleId): void {
    workspace.dialog = null;
    workspace.openExample(id);
  }
</script>

<Modal title={t('menu.examples')} width={960}>
  <div>
    {#each EXAMPLE_IDS as id (id)}
      <button onclick={() => open(id)}>
        <Thumbnail document={example(id, t)} width={208} height={120} />
        <strong>{t(`example.${id}`)}</strong>
        <span class="muted">{t(`example.${id}.about`)}</span>
      </button>
    {/each}
  </div>
</Modal>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, 224px);
    justify-content: space-between;
    gap: 4px;
    padding: 3px;
    overflow-y: auto;
  }
  button {
    display: flex;
    flex-direction: column;
    padding: 8px;
    border-radius: 12px;
    text-align: left;
  }
  button:hover {
    background: var(--sunken);
  }
  strong {
    margin-top: 7px;
  }
  span {
    font-size: 12px;
  }
</style>
