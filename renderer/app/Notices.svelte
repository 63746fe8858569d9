<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { say, sayAll, t } from './appearance.svelte';
  import { bridge } from './bridge';
  import { notices } from './notices.svelte';
  import { reload } from './reload';
  import { workspace } from './workspace.svelte';
</script>

<div class="notices">
  {#if workspace.busy}
    <div class="card notice waiting" role="status">
      <span class="spinner"></span>
      <strong>{say(workspace.busy.message)}</strong>
      {#if workspace.busy.share !== null}<progress
          aria-label={say(workspace.busy.message)}
          value={workspace.busy.share}
        ></progress>{/if}
      <button class="button" onclick={() => bridge.cancelBusy()}>{t('dialog.cancel')}</button>
    </div>
  {/if}
  {#each notices.beside(workspace.tab.id) as notice (notice)}
    <div class="card notice {notice.tone}" role={notice.tone === 'error' ? 'alert' : 'status'}>
      <div>
        <strong>{say(notice.heading)}</strong>
        {#if notice.details.length > 0}<p>{sayAll(notice.details)}</p>{/if}
        {#if notice.hasChoices}<button
            class="link"
            onclick={() => {
              notices.dismiss(notice);
              void reload(workspace.tab, true);
            }}
          >
            {t('command.importOptions')}
          </button>{/if}
      </div>
      <button
        class="icon"
        aria-label={t('notice.dismiss')}
        title={t('notice.dismiss')}
        onclick={() => notices.dismiss(notice)}
      >
        <X size={15} />
      </button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: absolute;
    bottom: 146px;
    right: 14px;
    z-index: 5;
    display: grid;
    gap: 8px;
    width: min(400px, 70%);
  }
  .notice {
    display: flex;
    align-items: flex-start;
    gap: 8px;
    max-height: 40vh;
    padding: 6px 6px 6px 14px;
    overflow: auto;
    overflow-wrap: anywhere;
    user-select: text;
  }
  .notice > div {
    flex: 1;
    padding: 6px 0;
  }
  p {
    margin-top: 3px;
    color: var(--muted);
  }
  .warning {
    border-color: var(--warning);
  }
  .error {
    border-color: var(--danger);
  }
  .error strong {
    color: var(--danger);
  }
  .waiting {
    align-items: center;
    animation: appear 0s 250ms backwards;
  }
  progress {
    width: 80px;
  }

  .waiting strong {
    flex: 1;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
