<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../app/appearance.svelte';
  import { workspace } from '../app/workspace.svelte';

  interface Props {
    title: string;
    width: number;
    /** With no heading, and near the top of the window. */
    bare?: boolean;
    onclose?(): void;
    children: Snippet;
  }

  const { title, width, bare = false, onclose = () => (workspace.dialog = null), children }: Props = $props();

  let closed = false;

  // `close` comes a moment after `cancel`, when another dialog may have opened.
  function close(): void {
    if (!closed) onclose();
    closed = true;
  }

  function open(dialog: HTMLDialogElement): void {
    dialog.showModal();
    if (bare) dialog.querySelector('input')?.focus();
  }
</script>

<dialog
  class={['card', { bare }]}
  data-modal
  closedby="any"
  aria-label={title}
  style:width="{width}px"
  oncancel={close}
  onclose={close}
  {@attach open}
>
  {@render children()}
  {#if !bare}
    <header>
      <h1>{title}</h1>
      <button class="icon" aria-label={t('notice.dismiss')} onclick={close}>
        <X size={17} />
      </button>
    </header>
  {/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 48px);
    margin: auto;
    padding: 10px 20px 20px;
    color: inherit;
    box-shadow: 0 16px 48px #0004;
  }
  dialog::backdrop {
    background: #0006;
  }
  .bare {
    margin-top: 80px;
    padding: 8px;
  }
  /* Last in the document, so that the focus begins in the content. */
  header {
    display: flex;
    order: -1;
    align-items: center;
    justify-content: space-between;
    margin: 0 -8px 8px 0;
  }
  h1 {
    font-size: 16px;
  }
</style>
