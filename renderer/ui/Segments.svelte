<script lang="ts" generics="Value extends string">
  import type { Choice } from './choice';

  interface Props {
    label: string;
    value: Value;
    choices: Choice<Value>[];
    onchange(value: Value): void;
  }

  const { label, value, choices, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each choices as choice (choice.value)}
    <button
      aria-pressed={choice.value === value}
      title={choice.about}
      disabled={choice.disabled}
      onclick={() => onchange(choice.value)}
    >
      {choice.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    padding: 3px;
    border-radius: 9px;
    background: var(--sunken);
  }
  button {
    flex: 1 1 auto;
    height: 28px;
    padding: 0 8px;
    border-radius: 7px;
    color: var(--muted);
    white-space: nowrap;
  }
  button[aria-pressed='true'] {
    background: var(--panel);
    color: var(--text);
    font-weight: 600;
  }
</style>
