import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMap, writeMap } from '#shared/formats/catalogue';
import { CALL_SCHEMAS } from '#shared/ipc/schemas';
import { applyEdit } from '#shared/maps/edits';
import { Engine } from '#shared/search/solve';
import { documents } from '#shared/testing/random-maps';
import { run } from '#shared/testing/run';
import { hands } from '../testing/hands';
import { actions, contents, perform } from '../testing/random-editing';

const canRun = ({ map, query: { start, goals } }) =>
  start !== null &&
  goals.length > 0 &&
  (map.kind === 'graph' || [start, ...goals].every((end) => map.palette[map.cells[end]].passable));
const answer = (document, engine) => {
  const { cost, order } = run(document, {}, engine);
  return { cost, order };
};

test('any sequence of edits, undone, restores the map exactly; and redone, the edited map', () => {
  const property = fc.property(documents, actions, (original, sequence) => {
    const user = hands(structuredClone(original));
    const { editor } = user;
    for (const action of sequence) perform(user, action);
    const edited = contents(editor.document);
    let steps = 0;
    for (; editor.state.canUndo; steps++) editor.undo();
    expect(contents(editor.document)).toEqual(contents(original));
    expect(editor.history.position).toBe(0);
    for (; steps > 0; steps--) editor.redo();
    expect(contents(editor.document)).toEqual(edited);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a copy that follows the edits, as main and the worker do, stays equal and gives the same answers', () => {
  const property = fc.property(documents, actions, (original, sequence) => {
    const user = hands(structuredClone(original));
    const follower = structuredClone(original);
    const engine = new Engine(follower.map);
    for (const action of sequence) {
      perform(user, action);
      const [, edits] = CALL_SCHEMAS.edit.parse([
        crypto.randomUUID(),
        structuredClone(user.edits.splice(0)),
        { position: 0, unsaved: true },
      ]);
      for (const edit of edits) {
        const inverse = applyEdit(follower, edit);
        engine.edited(follower.map, inverse);
      }
      if (canRun(follower)) expect(answer(follower, engine)).toEqual(answer(user.editor.document));
    }
    expect(contents(follower)).toEqual(contents(user.editor.document));
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test('whatever has been edited saves, opens, and searches the same', async () => {
  const property = fc.asyncProperty(documents, actions, async (original, sequence) => {
    const user = hands(structuredClone(original));
    for (const action of sequence) perform(user, action);
    const { document } = user.editor;
    const { text } = await writeMap('map.pathlab', document);
    const opened = (await readMap('map.pathlab', new TextEncoder().encode(text))).document;
    expect((await writeMap('map.pathlab', opened)).text).toBe(text);
    if (canRun(document))
      expect(run(opened, { algorithm: 'dfs' }).order).toEqual(run(document, { algorithm: 'dfs' }).order);
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});
