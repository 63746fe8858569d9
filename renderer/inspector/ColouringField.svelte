<script lang="ts">
  import { COLOURINGS } from '#shared/scene/tints';
  import { t } from '../app/appearance.svelte';
  import type { Tab } from '../app/tab.svelte';
  import SelectField from '../ui/SelectField.svelte';

  const { tab }: { tab: Tab } = $props();
</script>

<SelectField
  label={t('colouring.label')}
  value={tab.colouring}
  choices={COLOURINGS.map((value) => ({ value, label: t(`colouring.${value}`) }))}
  onchange={(colouring) => (tab.colouring = colouring)}
/>
