import type { Command } from 'commander';
import { Problem } from '#shared/locales/problem';
import type { MapDocument } from '#shared/maps/document';
import { findEnd } from '#shared/maps/frame';
import { MOVES, type Moves } from '#shared/maps/grid';
import { addMap, loadMap, warnOfNotes } from './load-map';
import { addChoice } from './search-flags';
import type { Terminal } from './terminal';

export interface QueryFlags {
  from?: string;
  to?: string[];
  moves?: Moves;
}

/** The map and the question that is asked of it. A command that is about the goals alone has no start. */
export function addQuery(command: Command, terminal: Terminal, hasStart = true): Command {
  const { t } = terminal;
  addMap(command, terminal);
  if (hasStart) command.option('--from <NODE>', t('cli.flag.from'));
  command.option('--to <NODE>', t('cli.flag.to'), (goal, goals: string[] = []) => [...goals, goal]);
  addChoice(command, 'moves', t('cli.flag.moves'), MOVES);
  return command;
}

/** The document as the flags change it. */
export async function loadQuery(
  terminal: Terminal,
  name: string,
  flags: QueryFlags,
  { hasStart = true, layout = false } = {},
): Promise<MapDocument> {
  const loaded = await loadMap(terminal, name, flags, layout);
  const { document } = loaded;
  const { map, query } = document;
  if (map.kind === 'grid') Object.assign(map, { coordinates: 'x-y', moves: flags.moves ?? map.moves });
  else if (flags.moves) throw new Problem('cli.movesOnGraph');

  const start = flags.from === undefined ? query.start : findEnd(document, flags.from);
  const goals = flags.to ? [...new Set(flags.to.map((goal) => findEnd(document, goal)))] : query.goals;
  if (start === null && hasStart) throw new Problem('cli.noStart');
  if (goals.length === 0) throw new Problem('cli.noGoal');
  warnOfNotes(terminal, name, loaded);
  return { ...document, query: { start, goals } };
}
