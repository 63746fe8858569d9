<script lang="ts" generics="Value extends string">
  import type { Choice } from './choice';

  interface Props {
    label: string;
    value: Value;
    choices: Choice<Value>[];
    /** With its label for screen readers alone. */
    bare?: boolean;
    onchange(value: Value): void;
  }

  const { label, value, choices, bare = false, onchange }: Props = $props();
</script>

<label>
  {#if !bare}<span>{label}</span>{/if}
  <select class="input" aria-label={label} bind:value={() => value, onchange}>
    {#each choices as choice (choice.value)}<option value={choice.value} disabled={choice.disabled}>
        {choice.label}
      </option>{/each}
  </select>
</label>
