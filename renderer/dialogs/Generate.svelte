<script lang="ts" module>
  import { FIRST_RECIPE } from '#shared/maps/generators/catalogue';

  /** Kept from one opening to the next. */
  let recipe = $state.raw(FIRST_RECIPE);
</script>

<script lang="ts">
  import {
    generate,
    GENERATOR_IDS,
    GENERATORS,
    RECIPE_RANGES,
    type RecipeNumber,
  } from '#shared/maps/generators/catalogue';
  import { t } from '../app/appearance.svelte';
  import { bridge } from '../app/bridge';
  import { workspace } from '../app/workspace.svelte';
  import Thumbnail from '../canvas/Thumbnail.svelte';
  import Modal from '../ui/Modal.svelte';
  import SelectField from '../ui/SelectField.svelte';

  const PREVIEW = { side: 128, nodes: 400 };

  const { reads } = $derived(GENERATORS[recipe.generator]);
  const small = $derived({
    ...recipe,
    width: Math.min(recipe.width, PREVIEW.side),
    height: Math.min(recipe.height, PREVIEW.side),
    nodes: Math.min(recipe.nodes, PREVIEW.nodes),
  });
  const isSample = $derived(reads.some((name) => small[name] !== recipe[name]));

  function set(name: RecipeNumber, input: HTMLInputElement): void {
    if (input.validity.valid) recipe = { ...recipe, [name]: input.valueAsNumber };
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    workspace.dialog = null;
    void bridge.generate(recipe);
  }
</script>

<Modal title={t('generate.title')} width={760}>
  <form {onsubmit}>
    <div class="form">
      <SelectField
        label={t('generate.kind')}
        value={recipe.generator}
        choices={GENERATOR_IDS.map((value) => ({ value, label: t(`generator.${value}`) }))}
        onchange={(generator) => (recipe = { ...recipe, generator })}
      />
      {#each reads as name (name)}
        <label>
          <span>{t(`generate.${name}`)}</span><input
            class="input"
            type="number"
            required
            {...RECIPE_RANGES[name]}
            value={recipe[name]}
            oninput={({ currentTarget }) => set(name, currentTarget)}
          />
        </label>
      {/each}
    </div>
    <Thumbnail document={generate(small, t)} width={420} height={280} />
    <footer>
      <span class="muted">{isSample ? t('generate.sample') : ''}</span>
      <button
        class="button"
        type="button"
        onclick={() => (recipe = { ...recipe, seed: Math.floor(Math.random() * 100_000) })}
      >
        {t('generate.shuffle')}
      </button>
      <button class="button primary">{t('generate.create')}</button>
    </footer>
  </form>
</Modal>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 16px 20px;
  }
  footer {
    grid-column: span 2;
    margin: 0;
  }
  footer span {
    flex: 1;
  }
</style>
