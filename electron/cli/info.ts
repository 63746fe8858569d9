import type { Command } from 'commander';
import { countWalls } from '#shared/formats/summary';
import { formatCount } from '#shared/locales/numbers';
import type { AnyMap } from '#shared/maps/document';
import { edgeIds, nodeIds } from '#shared/maps/graph';
import { addMap, loadMap, warnOfNotes } from './load-map';
import type { Row, Terminal } from './terminal';

type Counts = Partial<Record<'nodes' | 'edges' | 'width' | 'height' | 'walls', number>>;

function countsOf(map: AnyMap): Counts {
  if (map.kind === 'graph') return { nodes: nodeIds(map).length, edges: edgeIds(map).length };
  return { width: map.width, height: map.height, walls: countWalls(map) };
}

export function addInfo(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  addMap(program.command('info'), terminal)
    .description(t('cli.info'))

    .option('--json', t('cli.flag.json'))
    .action(async (name: string, flags: { json?: boolean }) => {
      const loaded = await loadMap(terminal, name, flags);
      const { title, map } = loaded.document;
      const counts = countsOf(map);
      if (flags.json) {
        warnOfNotes(terminal, name, loaded);
        terminal.json({ kind: map.kind, ...counts });
        return;
      }
      const rows = Object.entries(counts).map(([key, count]): Row => [
        `cli.row.${key as keyof Counts}`,
        formatCount(count),
      ]);
      terminal.table([['cli.row.title', title], ['cli.row.kind', t(`cli.kind.${map.kind}`)], ...rows]);
      terminal.say(loaded.notes);
    });
}
