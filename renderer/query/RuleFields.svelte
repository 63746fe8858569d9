<script lang="ts">
  import { Problem } from '#shared/locales/problem';
  import type { MessageKey } from '#shared/locales/translate';
  import type { AnyMap } from '#shared/maps/document';
  import { ruleChoices, rulesFor, usesNumber } from '#shared/search/rules';
  import {
    isInRange,
    NUMBER_NAMES,
    NUMBER_RANGES,
    PRESET_IDS,
    RULE_NAMES,
    type NumberName,
    type RuleName,
    type SearchSettings,
  } from '#shared/search/settings';
  import { t } from '../app/appearance.svelte';
  import { parseNumber, parseWhole } from '../editor/typed-number';
  import SelectField from '../ui/SelectField.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    kind: AnyMap['kind'];
    search: SearchSettings;
    note?: string;
    onchange(change: Partial<SearchSettings>): void;
  }

  const { kind, search, note = '', onchange }: Props = $props();
  const rules = $derived(rulesFor(kind, search));
  const adjusted = $derived(RULE_NAMES.some((name) => name in search.rules));
  const numbersOnly = $derived(
    Object.fromEntries(Object.entries(search.rules).filter(([name]) => name in NUMBER_RANGES)),
  );

  function setRule(name: RuleName | NumberName, value: string | number): void {
    onchange({ rules: { ...search.rules, [name]: value } });
  }

  function setNumber(name: NumberName, text: string): void {
    const { min, max, whole } = NUMBER_RANGES[name];
    const value = whole ? parseWhole(text, min, max) : parseNumber(text);
    if (!isInRange(name, value)) throw new Problem('edit.notBetween', { text, min, max });
    setRule(name, value);
  }
</script>

<div class="form">
  <SelectField
    label={t('rule.preset')}
    value={search.preset}
    choices={PRESET_IDS.map((value) => ({ value, label: t(`preset.${value}`) }))}
    onchange={(preset) => onchange({ preset, rules: numbersOnly })}
  />
  {#each RULE_NAMES.filter((name) => ruleChoices(search.algorithm, name).length > 0) as name (name)}
    <SelectField
      label={t(`rule.${name}`)}
      value={rules[name] as string}
      choices={ruleChoices(search.algorithm, name).map((value) => ({
        value,
        label: t(`rule.${name}.${value}` as MessageKey),
      }))}
      onchange={(value) => setRule(name, value)}
    />
  {/each}
  {#each NUMBER_NAMES.filter((name) => usesNumber(search.algorithm, name)) as name (name)}
    <label>
      <span>{t(`rule.${name}`)}</span><TextField
        value={String(rules[name])}
        oncommit={(text) => setNumber(name, text)}
      />
    </label>
  {/each}
</div>
<p class="muted">
  {note}
  {#if adjusted}<button class="link" onclick={() => onchange({ rules: numbersOnly })}>
      {t('rule.reset')}
    </button>{/if}
</p>

<style>
  p {
    margin-top: 10px;
    font-size: 12px;
  }
</style>
