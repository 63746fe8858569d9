<script lang="ts">
  import { BETWEEN, type Choice, type Option } from '#shared/formats/choices';
  import { isSummary } from '#shared/formats/summary';
  import type { ImportPreview } from '#shared/ipc/contract';
  import { placeCount } from '#shared/maps/places';
  import { say, t } from '../app/appearance.svelte';
  import { bridge } from '../app/bridge';
  import { workspace } from '../app/workspace.svelte';
  import Thumbnail from '../canvas/Thumbnail.svelte';
  import Modal from '../ui/Modal.svelte';
  import SelectField from '../ui/SelectField.svelte';

  const { preview }: { preview: ImportPreview } = $props();
  const { name, document, notes, choices, second } = $derived(preview);
  const reading = $derived(workspace.busy !== null);

  const labelOf = ({ value, label }: Option): string => (label ? say(label) : value);
  const choose = ({ name }: Choice, value: string): void => void bridge.answerImport({ choose: name, value });
  const cancel = (): void => void bridge.cancelBusy().then(() => bridge.answerImport('cancel'));

  function toggle(choice: Choice, value: string): void {
    const values = choice.value.split(BETWEEN).filter(Boolean);
    choose(
      choice,
      (values.includes(value) ? values.filter((other) => other !== value) : [...values, value]).join(BETWEEN),
    );
  }
</script>

<Modal title={t('import.title', { name })} width={920} onclose={cancel}>
  <div class="sides">
    <fieldset class="form" inert={reading}>
      {#each choices as choice (choice.name)}
        {const label = $derived(t(`choice.${choice.name}`))}
        {#if choice.kind === 'one'}
          <SelectField
            {label}
            value={choice.value}
            choices={choice.options.map((option) => ({ value: option.value, label: labelOf(option) }))}
            onchange={(value) => choose(choice, value)}
          />
        {:else if choice.kind === 'number'}
          <label>
            <span>{label}</span><input
              class="input"
              type="number"
              required
              {...choice.range}
              value={choice.value}
              onchange={({ currentTarget: input }) => input.reportValidity() && choose(choice, input.value)}
            />
          </label>
        {:else}
          <span class="muted">{label}</span>
          <div role="group" aria-label={label}>
            {#each choice.options as option (option.value)}
              <label class="switch">
                <input
                  type="checkbox"
                  checked={choice.value.split(BETWEEN).includes(option.value)}
                  onchange={() => toggle(choice, option.value)}
                />{labelOf(option)}
              </label>
            {/each}
          </div>
        {/if}
        {#if choice.doubt}<p class="caution">{say(choice.doubt)}</p>{/if}
      {/each}
      {#if second !== null}
        <span class="muted">{t('import.second')}</span>
        <button class="button" onclick={() => bridge.answerImport('second')}>
          {second || t('import.chooseSecond')}
        </button>
      {/if}
    </fieldset>
    <div class="result">
      {#if document}<Thumbnail
          {document}
          width={500}
          height={330}
          labelled={placeCount(document.map) <= 40}
        />{/if}
      <p role="status">
        {#each notes as note, i (i)}<span class={!document ? 'bad' : isSummary(note) ? null : 'caution'}>
            {say(note)}{t('sentence.separator')}
          </span>{/each}
      </p>
    </div>
  </div>
  <footer>
    {#if reading}<span class="spinner"></span>{/if}
    <button class="button" onclick={cancel}>{t('dialog.cancel')}</button>
    <button
      class="button primary"
      disabled={!document || reading}
      onclick={() => bridge.answerImport('accept')}
    >
      {t('import.open')}
    </button>
  </footer>
</Modal>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 500px;
    align-items: start;
    gap: 20px;
    overflow-y: auto;
  }

  fieldset {
    grid-template-columns: minmax(70px, 2fr) minmax(0, 3fr);
    min-width: 0;
    padding: 2px;
    border: 0;
    overflow-wrap: anywhere;
  }

  fieldset p {
    grid-column: span 2;
    font-size: 12px;
  }

  .result p {
    margin-top: 8px;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
