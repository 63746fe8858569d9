<script lang="ts">
  import type { Poster } from '#shared/export/poster';
  import { say, sayAll, t } from '../app/appearance.svelte';
  import { bridge } from '../app/bridge';
  import type { Tab } from '../app/tab.svelte';
  import type { Exporter } from './exporter.svelte';
  import { PAGES } from './printing';
  import { Raster } from './raster';
  import { settings } from './settings.svelte';
  import WorksheetPages from './WorksheetPages.svelte';

  const MOST_LETTERS = 6000;
  const LOOP_MS = 400;

  /** `refused` says that the map cannot be written in the chosen format. */
  let { tab, exporter, refused = $bindable() }: { tab: Tab; exporter: Exporter; refused: boolean } = $props();
  const { draft } = $derived(exporter);
  let width = $state(0);
  let height = $state(0);
  let file = $state.raw<Awaited<ReturnType<typeof bridge.previewMap>> | null>(null);

  $effect(() => {
    let wanted = !draft;
    file = null;
    if (wanted)
      void bridge.previewMap(tab.id, exporter.extension).then((answer) => wanted && (file = answer));
    return () => (wanted = false);
  });
  $effect(() => void (refused = file !== null && 'problem' in file));

  /** An animation's preview runs through a few of its steps. */
  function painted(poster: Poster): (element: HTMLElement) => () => void {
    const scale = Math.min(1, (width - 24) / poster.width, (height - 24) / poster.height);
    const loops = exporter.kind === 'animation' && exporter.share === null;
    return (element) => {
      const raster = new Raster(poster, scale * devicePixelRatio).paint(poster);
      element.replaceChildren(raster.canvas);
      Object.assign(raster.canvas.style, {
        position: 'static',
        width: `${poster.width * scale}px`,
        height: `${poster.height * scale}px`,
      });
      let frame = 0;
      const next = (): void =>
        void raster.paint(
          exporter.posterAt(
            scale * devicePixelRatio,
            Math.ceil(Math.min(1, (frame++ % 13) / 10) * exporter.subject.lastStep),
          ),
        );
      const timer =
        loops && !matchMedia('(prefers-reduced-motion)').matches ? setInterval(next, LOOP_MS) : undefined;
      return () => {
        clearInterval(timer);
        raster.release();
      };
    };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="preview"
  role="region"
  tabindex="0"
  aria-label={t('export.preview')}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  {#if !draft}
    {#if !file}<span class="spinner"></span>
    {:else if 'problem' in file}<p class="caution" role="alert">{say(file.problem)}</p>
    {:else}
      {#if file.notes.length > 0}<p class="caution losses">
          {sayAll(file.notes)}
        </p>{/if}
      <pre>{file.text}</pre>
    {/if}
  {:else if 'problem' in draft}<p class="caution" role="alert">{say(draft.problem)}</p>
  {:else if 'text' in draft}<pre>{draft.text.slice(0, MOST_LETTERS)}</pre>
  {:else if 'sheet' in draft}
    <div
      class="pages"
      style:width="{PAGES[settings.page].width}px"
      style:zoom={(width - 40) / PAGES[settings.page].width}
    >
      <WorksheetPages sheet={draft.sheet} />
    </div>
  {:else if width > 0}<div class="picture" {@attach painted(draft.poster)}></div>{/if}
</div>

<style>
  .preview {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    overflow: auto;
    border-radius: 10px;
    background: var(--sunken);
    contain: strict;
  }

  .picture {
    background: repeating-conic-gradient(#8883 0 25%, #0000 0 50%) 0 0 / 16px 16px;
    box-shadow: 0 1px 6px #0003;
  }

  .pages {
    display: grid;
    gap: 16px;
    padding: 16px 0;
  }

  p {
    padding: 12px;
  }

  .losses {
    align-self: stretch;
  }

  pre {
    flex: 1;
    align-self: stretch;
    padding: 12px;
    font-size: 11.5px;
    user-select: text;
  }
</style>
