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

<label>
  <span>{label}</span>
  <select class="input" bind:value={() => value, onchange}>
    {#each choices as choice (choice.value)}<option value={choice.value} disabled={choice.disabled}>
        {choice.label}
      </option>{/each}
  </select>
</label>
