import fc from 'fast-check';
import { arranged } from '#shared/layout/arrange';
import { translator } from '#shared/locales/translate';
import { edgeIds, getEdge, getNode, nodeIds } from '#shared/maps/graph';
import { copy, paste } from '../editor/clipboard';
import { reframe } from '../editor/grid-edits';
import { addTerrain, changeTerrain, removeTerrain } from '../editor/palette-edits';
import { isEmpty } from '../editor/selection';
import {
  changeEdges,
  deleteSelection,
  duplicate,
  nudge,
  reversed,
  selectAll,
} from '../editor/selection-actions';
import { TOOL_IDS, TOOLS } from '../editor/tools/catalogue';

const point = fc.tuple(fc.integer({ min: 0, max: 1000 }), fc.integer({ min: 0, max: 800 }));

/** Anything a user might do next. `perform` gives the dice their meaning on the map as it then is. */
export const actions = fc.array(
  fc.record({
    dice: fc.nat(999),
    picks: fc.array(fc.oneof(point, fc.nat(99)), { minLength: 2, maxLength: 4 }),
    shift: fc.boolean(),
    ending: fc.nat(7),
  }),
  { minLength: 5, maxLength: 30 },
);

export function perform(user, { dice, picks, shift, ending }) {
  const { editor } = user;
  const { map } = editor.document;
  const withSelection = (act) => () => isEmpty(editor.state.selection) || act();
  const others = [
    () => editor.undo(),
    () => editor.redo(),
    () => selectAll(editor),
    withSelection(() => deleteSelection(editor)),
    withSelection(() => duplicate(editor)),
    withSelection(() => nudge(editor, { x: 1, y: -1 })),
    withSelection(() => paste(editor, copy(editor), editor.state.view)),
    ...(map.kind === 'graph'
      ? [
          () => changeEdges(editor, reversed),
          () =>
            editor.change([
              { type: 'document', set: { map: arranged(map, 'tree', editor.document.query.start) } },
            ]),
        ]
      : [
          () => addTerrain(editor, translator('en')),
          () => changeTerrain(editor, 0, { cost: 1 + ending }),
          () => map.palette.length > 2 && removeTerrain(editor, 2),
          () => editor.update({ brushSize: 1 + ending }),
          () => reframe(editor, { x: ending - 2, y: 0, width: 2 + (dice % 9), height: 2 + ending }),
        ]),
  ];
  if (dice % 3 === 0) return void others[Math.floor(dice / 3) % others.length]();

  const tools = TOOL_IDS.filter((id) => TOOLS[id][map.kind] && id !== 'hand');
  const nodes = map.kind === 'graph' ? nodeIds(map) : [];
  const points = picks.map((pick) =>
    Array.isArray(pick)
      ? pick
      : nodes.length > 0
        ? map.nodes.name[nodes[pick % nodes.length]]
        : [300 + 4 * pick, 400],
  );
  const release = user.hold(tools[Math.floor(dice / 3) % tools.length], points, { shift });
  if (ending === 0) editor.cancel();
  else release();
}

/** A document's contents, without the spare room in its columns. */
export function contents({ map, ...rest }) {
  if (map.kind === 'grid') return structuredClone({ ...rest, map });
  const nodes = nodeIds(map).map((id) => [id, getNode(map, id)]);
  const edges = edgeIds(map).map((id) => [id, getEdge(map, id)]);
  return structuredClone({
    ...rest,
    map: { ...map, nodes, edges, ids: [map.nodes.name.length, map.edges.length] },
  });
}
