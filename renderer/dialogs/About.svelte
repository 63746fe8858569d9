<script lang="ts">
  import icon from '../../build/icons/png/256x256.png';
  import { t } from '../app/appearance.svelte';
  import { bridge } from '../app/bridge';
  import Modal from '../ui/Modal.svelte';
</script>

<Modal title={t('command.about')} width={680}>
  {#await bridge.about() then { version, electron, licences }}
    <div>
      <img src={icon} alt="" width="72" height="72" />
      <p class="sentence">
        <b>Pathlab {version}</b> <span class="muted">Electron {electron}</span><br />{t('about.line')}
      </p>
    </div>
    <h2>{t('about.licences')}</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre lang="en" role="region" tabindex="0" aria-label={t('about.licences')}>{licences}</pre>
  {/await}
</Modal>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 14px;
    margin-bottom: 14px;
  }

  pre {
    height: 320px;
    padding: 10px;
    overflow: auto;
    border-radius: 8px;
    background: var(--sunken);
    font-size: 11px;
    white-space: pre-wrap;
    user-select: text;
  }
</style>
