import type { Command } from 'commander';
import { Problem } from '#shared/locales/problem';
import { radiusInCells } from '#shared/maps/clearance';
import type { MapDocument } from '#shared/maps/document';
import { findEnd } from '#shared/maps/frame';
import { OBJECTIVES, type Objective } from '#shared/maps/graph';
import { MOVES, type Moves } from '#shared/maps/grid';
import { MAX_RADIUS } from '#shared/maps/limits';
import { addMap, loadMap, warnOfNotes } from './load-map';
import { addChoice, addNumber, flagFor } from './search-flags';
import type { Terminal } from './terminal';

export interface QueryFlags {
  from?: string;
  to?: string[];
  moves?: Moves;
  radius?: number;
  objective?: Objective;
}

/** The map and the question that is asked of it. A command that is about the goals alone has no start. */
export function addQuery(command: Command, terminal: Terminal, hasStart = true): Command {
  const { t } = terminal;
  addMap(command, terminal);
  if (hasStart) command.option('--from <NODE>', t('cli.flag.from'));
  command.option('--to <NODE>', t('cli.flag.to'), (goal, goals: string[] = []) => [...goals, goal]);
  addChoice(command, 'moves', t('cli.flag.moves'), MOVES);
  addNumber(command, 'radius', t('cli.flag.radius'), { min: 0, max: MAX_RADIUS, whole: false });
  addChoice(command, 'objective', t('cli.flag.objective'), OBJECTIVES);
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
  const misplaced = (map.kind === 'grid' ? (['objective'] as const) : (['moves', 'radius'] as const)).find(
    (flag) => flags[flag] !== undefined,
  );
  if (misplaced)
    throw new Problem(map.kind === 'grid' ? 'cli.forGraphs' : 'cli.forGrids', { flag: flagFor(misplaced) });
  if (map.kind === 'graph') map.objective = flags.objective ?? map.objective;
  else
    Object.assign(map, {
      coordinates: 'x-y',
      moves: flags.moves ?? map.moves,
      radius: flags.radius === undefined ? map.radius : radiusInCells(flags.radius, document.frame),
    });

  const start = flags.from === undefined ? query.start : findEnd(document, flags.from);
  const goals = flags.to ? [...new Set(flags.to.map((goal) => findEnd(document, goal)))] : query.goals;
  if (start === null && hasStart) throw new Problem('cli.noStart');
  if (goals.length === 0) throw new Problem('cli.noGoal');
  warnOfNotes(terminal, name, loaded);
  return { ...document, query: { start, goals } };
}
