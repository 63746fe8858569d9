<script lang="ts">
  import { Problem } from '#shared/locales/problem';
  import type { Background } from '#shared/maps/document';
  import { visibleBox } from '#shared/scene/view';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import { decodePicture } from '../canvas/pictures.svelte';
  import TextField from '../ui/TextField.svelte';
  import { parseNumber } from './typed-number';

  const TYPES = ['image/png', 'image/jpeg', 'image/webp'];
  const MOST_BYTES = 20_000_000;

  const { tab }: { tab: Tab } = $props();
  const { editor } = $derived(tab);
  const { background, map } = $derived(tab.document);
  let chooser: HTMLInputElement;

  function set(next: Background | null): void {
    editor.change([{ type: 'document', set: { background: next } }]);
  }

  /** The picture begins as large as fits the grid, or the view. */
  async function load(): Promise<void> {
    const [file] = chooser.files!;
    chooser.value = '';
    if (file.size > MOST_BYTES) return editor.refuse(new Problem('background.tooLarge'));
    const reader = new FileReader();
    await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsDataURL(file));
    const picture = String(reader.result);
    const image = TYPES.includes(file.type) ? await decodePicture(picture).catch(() => null) : null;
    if (!image) return editor.refuse(new Problem('background.unreadable', { name: file.name }));
    const room = map.kind === 'grid' ? editor.scene.bounds() : visibleBox(editor.state.view, -70);
    const scale = Math.min(room.width / image.width, room.height / image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    set({
      picture,
      x: room.x + (room.width - width) / 2,
      y: room.y + (room.height - height) / 2,
      width,
      height,
      opacity: 0.45,
    });
  }

  function place(current: Background, key: 'x' | 'y' | 'width', text: string): void {
    const value = parseNumber(text);
    if (key === 'width' && value <= 0) throw new Problem('edit.notPositive', { text });
    set({
      ...current,
      [key]: value,
      height: key === 'width' ? (current.height * value) / current.width : current.height,
    });
  }
</script>

<section>
  <h2>{t('background.heading')}</h2>
  {#if background}
    <div class="form">
      {#each ['x', 'y', 'width'] as const as key (key)}
        <label>
          <span>{key === 'width' ? t('generate.width') : key}</span><TextField
            value={String(Number(background[key].toFixed(1)))}
            oncommit={(text) => place(background, key, text)}
          />
        </label>
      {/each}
      <label>
        <span>{t('background.opacity')}</span><input
          type="range"
          min="0.05"
          max="1"
          step="0.05"
          value={background.opacity}
          onchange={({ currentTarget }) => set({ ...background, opacity: currentTarget.valueAsNumber })}
        />
      </label>
    </div>
  {/if}
  <input type="file" accept={TYPES.join()} hidden bind:this={chooser} onchange={load} />
  <button class="button" onclick={() => chooser.click()}>{t('background.choose')}</button>
  {#if background}<button class="button" onclick={() => set(null)}>{t('background.remove')}</button>{/if}
</section>

<style>
  .form {
    margin-bottom: 8px;
  }
</style>
