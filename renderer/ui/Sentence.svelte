<script lang="ts">
  import { NAME_MARK } from '#shared/analysis/step-sentence';

  const { text }: { text: string } = $props();
</script>

{#each text.split(NAME_MARK) as part, i (i)}{#if i % 2}<b>{part}</b>{:else}{part}{/if}{/each}
