import fc from 'fast-check';
import { RULE_CHOICES } from '../search/settings';

const choices = Object.fromEntries(
  Object.entries(RULE_CHOICES).map(([name, all]) => [name, fc.constantFrom(...all)]),
);

/** Half the time the defaults, else any mixture of rules; always a small budget. */
export const ruleSets = fc
  .oneof(
    fc.constant({}),
    fc.record(
      {
        ...choices,
        weight: fc.constantFrom(1, 1.5, 5),
        beamWidth: fc.integer({ min: 1, max: 4 }),
        depthLimit: fc.nat(6),
      },
      { requiredKeys: [] },
    ),
  )
  .map((rules) => ({ ...rules, budget: 300 }));
