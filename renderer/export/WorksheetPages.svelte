<script lang="ts">
  import type { Worksheet } from '#shared/export/worksheet';
  import { t } from '../app/appearance.svelte';
  import { showSvg } from './printing';

  const { sheet }: { sheet: Worksheet } = $props();
  const { title, task, rules, maps, table, blankRows, answer } = $derived(sheet);
</script>

{#snippet steps(rows: unknown[][], path: string, cost: string)}
  <p class="answer">
    <b>{t('inspector.path')}</b><span class="line wide">{path}</span><b>{t('measure.cost')}</b><span
      class="line"
    >
      {cost}
    </span>
  </p>
  <table>
    <thead>
      <tr>
        {#each table.heads as head, i (i)}<th>{head}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, i (i)}<tr>
          {#each row as cell, j (j)}<td>{cell}</td>{/each}
        </tr>{/each}
    </tbody>
  </table>
{/snippet}

<article>
  <p class="answer"><strong>{title}</strong><b>{t('worksheet.name')}</b><span class="line wide"></span></p>
  <p>{task}</p>
  <p class="rules">{rules.join(' · ')}</p>
  <figure {@attach showSvg(maps.blank)}></figure>
  {@render steps(
    Array.from({ length: blankRows }, (_, step) => [step, '', '', '']),
    '',
    '',
  )}
</article>
<article>
  <p class="answer"><strong>{t('worksheet.key', { title })}</strong></p>
  <figure {@attach showSvg(maps.solved)}></figure>
  {@render steps(table.rows, answer.path, answer.cost)}
</article>

<style>
  article {
    padding: 48px 56px;
    background: #fff;
    color: #000;
    overflow-wrap: anywhere;
    box-decoration-break: clone;
  }

  article + article {
    break-before: page;
  }

  strong {
    flex: 5;
    font-size: 20px;
  }

  p {
    margin: 8px 0;
  }

  .rules {
    font-size: 11px;
  }

  .answer {
    display: flex;
    align-items: baseline;
    gap: 10px;
    margin: 14px 0;
  }

  .line {
    flex: 1;
    border-bottom: 1px solid #888;
  }

  .wide {
    flex: 4;
  }

  figure :global(> svg) {
    display: block;
    width: 100%;
    height: auto;
  }

  table {
    font-size: 11px;
    table-layout: fixed;
  }

  tr {
    break-inside: avoid;
  }

  tr > :is(th, td) {
    height: 31px;
    max-width: none;
    padding: 2px 6px;
    border: 1px solid #888;
    color: inherit;
    text-align: left;
    white-space: normal;
  }

  tr > th {
    height: 24px;
    font-weight: 600;
  }

  tr > th:first-child {
    width: 44px;
  }

  th:nth-child(2) {
    width: 17%;
  }

  th:nth-child(4) {
    width: 25%;
  }
</style>
