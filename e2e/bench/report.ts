import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string', default: '../shared/data' } },
});

/** A path in the folder of public maps that `--data` names. */
export function dataPath(...parts: string[]): string {
  return resolve(values.data, ...parts);
}

export function dataBytes(...parts: string[]): Uint8Array {
  return readFileSync(dataPath(...parts));
}

type Target = { atLeast: number } | { atMost: number };

export function report(what: string, value: number, unit: string, target?: Target): void {
  const met = target && ('atLeast' in target ? value >= target.atLeast : value <= target.atMost);
  const goal = !target
    ? ''
    : `${'atLeast' in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`}  ${met ? 'met' : 'MISSED'}`;
  console.log(
    `${what.padEnd(66)}${String(Number(value.toPrecision(3))).padStart(8)} ${unit.padEnd(12)}${goal}`.trimEnd(),
  );
}

export function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

/** Runs the parts named on the command line, or all of them. */
export async function runParts(parts: Record<string, () => unknown>): Promise<void> {
  const unknown = positionals.find((name) => !(name in parts));
  if (unknown) throw new Error(`No part is named ${unknown}. Choose from: ${Object.keys(parts).join(', ')}`);
  for (const [name, part] of Object.entries(parts))
    if (positionals.length === 0 || positionals.includes(name)) await part();
}
