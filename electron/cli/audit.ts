import type { Command } from 'commander';
import { audit } from '#shared/analysis/audit';
import { heuristicName } from '#shared/analysis/search-names';
import { placeJson } from '#shared/export/result-json';
import { formatCost } from '#shared/locales/numbers';
import { checkGoals, placeName } from '#shared/maps/places';
import type { HeuristicId } from '#shared/search/settings';
import { Engine, finish } from '#shared/search/solve';
import { addQuery, loadQuery, type QueryFlags } from './query-flags';
import { addHeuristicFlag } from './search-flags';
import type { Terminal } from './terminal';

const MOST_ROWS = 20;

interface Flags extends QueryFlags {
  heuristic?: HeuristicId;
  json?: boolean;
}

export function addAudit(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = addQuery(program.command('audit'), terminal, false).description(t('cli.audit'));
  addHeuristicFlag(command, t);
  command
    .option('--json', t('cli.flag.json'))
    .action((name: string, flags: Flags) => runAudit(terminal, name, flags));
}

async function runAudit(terminal: Terminal, name: string, flags: Flags): Promise<void> {
  const { t } = terminal;
  const { map, query } = await loadQuery(terminal, name, flags, { hasStart: false });
  const found = finish(
    audit(
      new Engine(map),
      checkGoals(map, query.goals),
      flags.heuristic ?? 'auto',
      flags.json ? Infinity : MOST_ROWS,
    ),
  );
  const { overestimates, inconsistencies } = found.listed;
  const moves = found.inconsistent.length / 3;
  if (flags.json) {
    return terminal.json({
      admissible: found.overestimates === 0,
      consistent: moves === 0,
      overestimates: overestimates.map(({ place, h, trueCost }) => ({
        node: placeJson(map, place),
        h,
        trueCost,
      })),
      inconsistentEdges: inconsistencies.map(({ from, to }) => ({
        from: placeJson(map, from),
        to: placeJson(map, to),
      })),
    });
  }
  const list = (heads: string[], rows: string[][], all: number): void => {
    if (all > 0) terminal.grid([heads, ...rows]);
    if (all > rows.length) terminal.say([{ key: 'inspector.more', values: { count: all - rows.length } }]);
  };
  terminal.table([['query.heuristic', heuristicName(found.heuristic, t)]]);
  const admissible = found.overestimates === 0 ? 'admissible' : 'inadmissible';
  terminal.say([
    { key: `audit.${admissible}` },
    { key: `audit.${admissible}.about`, values: { count: found.overestimates } },
  ]);
  list(
    [t(`inspector.place.${map.kind}`), 'h', t('audit.trueCost')],
    overestimates.map(({ place, h, trueCost }) => [
      placeName(map, place),
      formatCost(h),
      formatCost(trueCost),
    ]),
    found.overestimates,
  );
  const consistent = moves === 0 ? 'consistent' : 'inconsistent';
  terminal.say([
    { key: `audit.${consistent}` },
    { key: `audit.${consistent}.about`, values: { count: moves } },
  ]);
  list(
    [t('audit.move'), t('audit.fall'), t('edge.cost')],
    inconsistencies.map(({ from, to, cost, hFrom, hTo }) => [
      `${placeName(map, from)} → ${placeName(map, to)}`,
      formatCost(hFrom - hTo),
      formatCost(cost),
    ]),
    moves,
  );
}
