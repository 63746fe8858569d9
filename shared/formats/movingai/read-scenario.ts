import { formatCost, formatCount } from '../../locales/numbers';
import { Problem } from '../../locales/problem';
import type { Grid } from '../../maps/grid';
import type { Option } from '../choices';
import type { Input, NamedBytes, Reading } from '../format';
import { decodeText, excerpt } from '../text';
import { read as readMap } from './read';
import { endsOf, parseScenario, type ScenarioQuery } from './scenario';

export async function read(input: Input): Promise<Reading> {
  const queries = parseScenario(input.text);
  const options = queries.map((query, index): Option => ({
    value: String(index + 1),
    label: { key: 'scenario.option', values: describe(query, index + 1) },
  }));
  const number = Number(input.choices.one('query', options, '1'));
  const query = queries[number - 1];

  const { document, notes } = openMap(input.second ?? (await findMap(input, query.map)));
  document.query = endsOf(document.map as Grid, query);
  notes.push({
    key: 'read.query',
    values: { ...describe(query, number), total: formatCount(queries.length) },
  });
  return { document, notes, preview: true };
}

function describe({ start, goal, optimalCost }: ScenarioQuery, number: number): Record<string, string> {
  return { number: String(number), start: start.join(), goal: goal.join(), cost: formatCost(optimalCost) };
}

async function findMap(input: Input, name: string): Promise<NamedBytes> {
  const bytes = await input.beside(name);
  if (!bytes) throw new Problem('scenario.noMap', { name: excerpt(name) });
  return { name, bytes };
}

/** The map's own message is not passed on, since its line numbers would seem to be the scenario's. */
function openMap({ name, bytes }: NamedBytes): Reading {
  try {
    return readMap({ title: name.replace(/\.map$/i, ''), text: decodeText(bytes) });
  } catch (error) {
    throw error instanceof Problem ? new Problem('scenario.badMap', { name }) : error;
  }
}
