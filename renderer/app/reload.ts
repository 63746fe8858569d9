import type { MapDocument } from '#shared/maps/document';
import { isPassable } from '#shared/maps/grid';
import { bridge } from './bridge';
import { notices } from './notices.svelte';
import type { Tab } from './tab.svelte';
import { workspace } from './workspace.svelte';

/** The same node by name, or the same cell if it is still free; −1 if the new map has none. */
function samePlace({ map: old }: MapDocument, { map }: MapDocument, place: number): number {
  if (old.kind === 'graph') return map.kind === 'graph' ? map.nodes.name.indexOf(old.nodes.name[place]) : -1;
  return map.kind === 'grid' && map.width === old.width && map.height === old.height && isPassable(map, place)
    ? place
    : -1;
}

/** Reads the source file again, as one edit that can be undone. The user's ends and way of moving stay if they can. */
export async function reload(tab: Tab, showChoices: boolean): Promise<void> {
  const fresh = await bridge.reload(tab.id, showChoices);
  if (!fresh) return;
  const { editor } = tab;
  const old = editor.document;
  const { map, frame, source } = fresh;
  if (map.kind !== old.map.kind) return workspace.create(fresh);
  if (map.kind === 'grid')
    Object.assign(map, {
      moves: editor.grid.moves,
      radius: (editor.grid.radius * (old.frame?.cellSize ?? 1)) / (frame?.cellSize ?? 1),
    });
  else map.objective = editor.graph.objective;
  const [start, ...goals] = [old.query.start ?? -1, ...old.query.goals].map((place) =>
    place < 0 ? -1 : samePlace(old, fresh, place),
  );
  const keepsEnds = source?.format !== 'scenario' && goals.length > 0 && ![start, ...goals].includes(-1);
  const search = old.search.heuristic.startsWith('table:')
    ? { ...old.search, heuristic: 'auto' as const }
    : old.search;
  const before = JSON.stringify(editor.scene.bounds());
  editor.cancel();
  editor.deselect();
  editor.change([
    {
      type: 'document',
      set: { map, frame, source, search, query: keepsEnds ? { start, goals } : fresh.query },
    },
  ]);
  if (tab.mapEdited)
    notices.show({ tone: 'warning', heading: { key: 'reload.replaced' }, details: [], documentId: tab.id });
  tab.sync();
  tab.mapEdited = false;
  if (JSON.stringify(editor.scene.bounds()) !== before) editor.fit();
}
