<script lang="ts">
  import { workspace } from '../app/workspace.svelte';
  import Gallery from './Gallery.svelte';
  import Generate from './Generate.svelte';
  import Palette from './Palette.svelte';
  import Shortcuts from './Shortcuts.svelte';
</script>

{#if workspace.dialog === 'gallery'}<Gallery />
{:else if workspace.dialog === 'generate'}<Generate />
{:else if workspace.dialog === 'shortcuts'}<Shortcuts />
{:else if workspace.dialog}<Palette nodesOnly={workspace.dialog === 'find'} />{/if}
