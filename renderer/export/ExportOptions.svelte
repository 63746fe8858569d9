<script lang="ts">
  import { PAPER_IDS } from '#shared/export/paper';
  import { t } from '../app/appearance.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import type { Exporter } from './exporter.svelte';
  import { PAGES } from './printing';
  import { settings } from './settings.svelte';

  const NAMES: Record<string, string> = {
    md: 'Markdown',
    tex: 'LaTeX',
    webm: 'WebM',
    geojson: 'GeoJSON',
    graphml: 'GraphML',
    py: 'Python',
    map: 'Moving AI',
    yaml: 'ROS',
  };

  const { exporter }: { exporter: Exporter } = $props();
  const { kind, extension, extensions, labels, subject } = $derived(exporter);
  const drawn = $derived(kind === 'picture' || kind === 'animation');
  const plain = <const Value extends string>(values: Value[], label = (value: Value): string => value) =>
    values.map((value) => ({ value, label: label(value) }));
</script>

{#snippet number(key: 'width' | 'seconds', label: string, min: number, max: number)}
  <label>
    <span>{label}</span><input
      class="input"
      type="number"
      required
      {min}
      {max}
      value={settings[key]}
      oninput={({ currentTarget: input }) => input.validity.valid && (settings[key] = input.valueAsNumber)}
    />
  </label>
{/snippet}

<div class="form">
  {#if extensions.length > 1}
    <SelectField
      label={t('export.format')}
      value={extension}
      choices={plain([...extensions], (each) => NAMES[each] ?? each.toUpperCase())}
      onchange={(value) => (settings.extensions[kind] = value)}
    />
  {/if}
  {#if labels.length > 1}
    <SelectField
      label={t('export.of')}
      value={String(Math.min(exporter.subjectIndex, labels.length - 1))}
      choices={labels.map((label, i) => ({ value: String(i), label }))}
      onchange={(index) => (exporter.subjectIndex = Number(index))}
    />
  {/if}
  {#if drawn && subject.isMap}
    <SelectField
      label={t('export.area')}
      value={settings.area}
      choices={plain(['whole', 'view'], (area) => t(`export.area.${area}`))}
      onchange={(area) => (settings.area = area)}
    />
  {/if}
  {#if kind === 'picture' && subject.lastStep > 0}
    <SelectField
      label={t('timeline.label')}
      value={settings.moment}
      choices={plain(['current', 'end'], (moment) => t(`export.moment.${moment}`))}
      onchange={(moment) => (settings.moment = moment)}
    />
  {/if}
  {#if extension === 'png'}
    <SelectField
      label={t('map.size')}
      value={String(settings.scale)}
      choices={plain(['1', '2', '3', '4', '0'], (scale) =>
        scale === '0' ? t('export.givenWidth') : `${scale}×`,
      )}
      onchange={(scale) => (settings.scale = Number(scale))}
    />
    {#if settings.scale === 0}{@render number('width', t('generate.width'), 16, 1_000_000)}{/if}
  {:else if kind === 'animation'}
    <SelectField
      label={t('map.size')}
      value={String(settings.height)}
      choices={plain(['360', '540', '720', '1080'], (height) => `${height}p`)}
      onchange={(height) => (settings.height = Number(height))}
    />
    {@render number('seconds', t('export.seconds'), 1, 120)}
  {:else if kind === 'worksheet'}
    <SelectField
      label={t('export.page')}
      value={settings.page}
      choices={plain(Object.keys(PAGES) as (keyof typeof PAGES)[])}
      onchange={(page) => (settings.page = page)}
    />
  {/if}
  {#if drawn || kind === 'worksheet'}
    <SelectField
      label={t('menu.theme')}
      value={!drawn && settings.look.paper === 'dark' ? 'light' : settings.look.paper}
      choices={plain(
        PAPER_IDS.filter((paper) => drawn || paper !== 'dark'),
        (paper) => t(`theme.${paper}`),
      )}
      onchange={(paper) => (settings.look.paper = paper)}
    />
  {/if}
  {#if drawn}
    <span class="muted">{t('inspector.show')}</span>
    <div>
      {#each ['title', 'figures', 'legend', ...(kind === 'picture' ? (['transparent'] as const) : [])] as const as part (part)}
        <label class="switch">
          <input type="checkbox" bind:checked={settings.look[part]} />{t(`export.${part}`)}
        </label>
      {/each}
    </div>
  {/if}
</div>
<p class="muted">{t(`export.${kind}.about`)}</p>

<style>
  p {
    margin-top: 12px;
    font-size: 12px;
  }
</style>
