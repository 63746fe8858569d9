<script lang="ts" generics="Value extends string">
  import Check from '@lucide/svelte/icons/check';
  import { Select } from 'bits-ui';
  import type { Choice } from './choice';

  interface Props {
    label: string;
    value: Value;
    /** Read only while the list is open, unless `shown` is left out. */
    choices: Choice<Value>[];
    /** Two columns, for a long list. */
    wide?: boolean;
    /** In place of the chosen label. */
    shown?: string;
    onchange(value: Value): void;
  }

  const { label, value, choices, wide = false, shown, onchange }: Props = $props();
  const text = $derived(shown ?? choices.find((choice) => choice.value === value)?.label ?? value);
</script>

<Select.Root type="single" bind:value={() => value, (next) => onchange(next as Value)}>
  <Select.Trigger class="field" title="{label}: {text}">
    <span class="muted">{label}</span> <span class="value">{text}</span>
  </Select.Trigger>
  <Select.Portal>
    <Select.Content class={['popup', { wide }]} data-popup align="start" sideOffset={6} aria-label={label}>
      {#each choices as choice (choice.value)}
        <Select.Item
          class="item"
          value={choice.value}
          label={choice.label}
          disabled={choice.disabled}
          aria-disabled={choice.disabled}
        >
          <span class="tick">
            {#if choice.value === value}<Check size={14} />{/if}
          </span>
          <span>
            {choice.label}{#if choice.about}<small>{choice.about}</small>{/if}
          </span>
        </Select.Item>
      {/each}
    </Select.Content>
  </Select.Portal>
</Select.Root>

<style>
  .tick {
    display: grid;
    flex: none;
    width: 14px;
    color: var(--current);
  }
</style>
