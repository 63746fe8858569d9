<script lang="ts">
  import { untrack } from 'svelte';
  import { formatCost } from '#shared/locales/numbers';
  import { describeError } from '#shared/locales/problem';
  import { edgeCost } from '#shared/maps/distance';
  import { getEdge } from '#shared/maps/graph';
  import { along } from '#shared/scene/graph-geometry';
  import { toScreen, type View } from '#shared/scene/view';
  import { say, t } from '../app/appearance.svelte';
  import { notices } from '../app/notices.svelte';
  import type { Editor, Typing } from './editor';
  import { pricing, renaming } from './graph-edits';

  const props: { editor: Editor; typing: Typing; view: View } = $props();
  // One field serves one name or cost from start to finish.
  const { editor, typing } = untrack(() => ({ ...props }));
  const { graph, geometry } = editor;
  const isName = typing.kind === 'node';

  let text = $state(isName ? graph.nodes.name[typing.id]! : String(getEdge(graph, typing.id)!.cost ?? ''));
  let refusal = $state<unknown>(null);
  const placeholder = isName ? '' : formatCost(edgeCost(graph, typing.id));
  const at = $derived(
    toScreen(
      props.view,
      isName ? geometry.at(typing.id) : along(geometry.curve(typing.id, props.view.scale), 0.5),
    ),
  );

  /** False if the text is refused. */
  function commit(): boolean {
    try {
      const edits = isName ? renaming(graph, typing.id, text) : pricing(graph, [typing.id], text);
      if (typing.fresh) editor.history.reopen();
      editor.change(edits);
      return true;
    } catch (error) {
      refusal = error;
      return false;
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape' && typing.fresh) editor.takeBack();
    else if (event.key === 'Escape' || (event.key === 'Enter' && commit())) editor.update({ typing: null });
  }

  function onblur(): void {
    if (editor.state.typing !== typing) return;
    editor.update({ typing: null });
    if (!commit()) notices.fail('edit.refused', refusal);
  }

  function focused(input: HTMLInputElement): void {
    queueMicrotask(() => {
      input.focus();
      input.select();
    });
  }
</script>

<div style:left="{at.x}px" style:top="{at.y + (isName ? 32 : 0)}px">
  <input
    class="input"
    bind:value={text}
    {placeholder}
    aria-label={t(isName ? 'node.name' : 'edge.cost')}
    aria-invalid={refusal !== null}
    oninput={() => (refusal = null)}
    {onkeydown}
    {onblur}
    {@attach focused}
  />
  {#if refusal}<p class="card" role="alert">{say(describeError(refusal))}</p>{/if}
</div>

<style>
  div {
    position: absolute;
    translate: -50% -50%;
  }
  input {
    width: auto;
    min-width: 56px;
    max-width: 260px;
    height: 26px;
    font-weight: 600;
    text-align: center;
    field-sizing: content;
  }
  p {
    position: absolute;
    top: 32px;
    left: 50%;
    width: max-content;
    max-width: 260px;
    padding: 6px 10px;
    color: var(--danger);
    translate: -50%;
  }
</style>
