<script lang="ts">
  import { notices } from '../app/notices.svelte';

  interface Props {
    value: string;
    label?: string;
    placeholder?: string;
    /** May throw a Problem, which is shown; the field then goes back to its value. */
    oncommit(text: string): void;
  }

  const { value, label, placeholder, oncommit }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const text = input.value;
    input.value = value;
    try {
      if (text !== value) oncommit(text);
    } catch (error) {
      notices.fail('edit.refused', error);
    }
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') event.currentTarget.value = value;
    if (event.key === 'Enter') commit(event);
  }
</script>

<input
  class="input"
  {value}
  data-committed={value}
  {placeholder}
  aria-label={label}
  onchange={commit}
  {onkeydown}
/>
