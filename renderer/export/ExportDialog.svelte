<script lang="ts">
  import { untrack } from 'svelte';
  import { EXPORTS } from '#shared/export/kinds';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { workspace } from '../app/workspace.svelte';
  import Modal from '../ui/Modal.svelte';
  import Segments from '../ui/Segments.svelte';
  import { Exporter } from './exporter.svelte';
  import ExportOptions from './ExportOptions.svelte';
  import ExportPreview from './ExportPreview.svelte';
  import { settings, type Kind } from './settings.svelte';

  const KINDS = [...Object.keys(EXPORTS), 'map'] as Kind[];

  const { tab }: { tab: Tab } = $props();
  const exporter = untrack(() => {
    tab.session.timeline.pause();
    return new Exporter(tab);
  });
  const { draft, share, kind } = $derived(exporter);
  let refused = $state(false);
  const idle = $derived(share === null);
  const ready = $derived(idle && !refused && !(draft && 'problem' in draft));

  function close(): void {
    exporter.cancel();
    workspace.dialog = null;
  }

  function choose(next: Kind): void {
    settings.kind = next;
    exporter.subjectIndex = 0;
  }

  // A failure's message would be hidden behind the dialog, so it closes unless the user gave up.
  async function finish(work: Promise<boolean>): Promise<void> {
    if (await work) close();
  }
</script>

<Modal title={t('dialog.export')} width={1040} onclose={close}>
  <div class="sides">
    <div class="kinds" inert={!idle}>
      <Segments
        label={t('dialog.export')}
        value={kind}
        choices={KINDS.map((value) => ({ value, label: t(`export.${value}`) }))}
        onchange={choose}
      />
    </div>
    <div class="options" inert={!idle}><ExportOptions {exporter} /></div>
    <ExportPreview {tab} {exporter} bind:refused />
  </div>
  <footer>
    <span class="muted" role="status">
      {draft && 'poster' in draft && draft.pixels ? t('export.pixels', { ...draft.pixels }) : ''}
    </span>
    {#if share !== null}
      <progress aria-label={t('dialog.export')} {...share > 0 ? { value: share } : {}}></progress>
      <button class="button" onclick={() => exporter.cancel()}>{t('dialog.cancel')}</button>
    {/if}
    {#if kind === 'picture' || kind === 'table' || kind === 'path'}
      <button class="button" disabled={!ready} onclick={() => finish(exporter.copy())}>
        {t(kind === 'picture' ? 'command.copyImage' : 'command.copy')}
      </button>
    {/if}
    <button class="button primary" disabled={!ready} onclick={() => finish(exporter.save())}>
      {t('export.save')}
    </button>
  </footer>
</Modal>

<style>
  .sides {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 270px minmax(0, 1fr);
    gap: 14px 20px;
    height: 560px;
    min-height: 0;
  }

  .kinds {
    grid-column: span 2;
  }

  .options {
    padding: 2px;
    overflow-y: auto;
  }

  footer span {
    flex: 1;
  }
</style>
