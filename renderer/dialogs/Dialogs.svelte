<script lang="ts">
  import { workspace } from '../app/workspace.svelte';
  import About from './About.svelte';
  import Gallery from './Gallery.svelte';
  import Generate from './Generate.svelte';
  import Import from './Import.svelte';
  import Palette from './Palette.svelte';
  import Shortcuts from './Shortcuts.svelte';
</script>

{#if workspace.preview}<Import preview={workspace.preview} />
{:else if workspace.dialog === 'export'}{#await import('../export/ExportDialog.svelte') then { default: ExportDialog }}<ExportDialog
      tab={workspace.tab}
    />{/await}
{:else if workspace.dialog === 'gallery'}<Gallery />
{:else if workspace.dialog === 'about'}<About />
{:else if workspace.dialog === 'generate'}<Generate />
{:else if workspace.dialog === 'shortcuts'}<Shortcuts />
{:else if workspace.dialog}<Palette nodesOnly={workspace.dialog === 'find'} />{/if}
