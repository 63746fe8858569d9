import * as z from 'zod';
import {
  ALGORITHM_IDS,
  defaultSettings,
  HEURISTIC_IDS,
  NUMBER_RANGES,
  PRESET_IDS,
  RULE_CHOICES,
  type Rules,
  type SearchSettings,
} from '../../search/settings';

const choices = Object.entries(RULE_CHOICES).map(([name, values]) => [name, z.enum(values).optional()]);
const numbers = Object.entries(NUMBER_RANGES).map(([name, { min, max, whole }]) => [
  name,
  (whole ? z.int() : z.number()).min(min).max(max).optional(),
]);
const rules = z.strictObject(Object.fromEntries([...choices, ...numbers])) as z.ZodType<Partial<Rules>>;

export const settingsSchema = z.strictObject({
  algorithm: z.enum(ALGORITHM_IDS).default(defaultSettings().algorithm),
  heuristic: z
    .union([
      z.enum(HEURISTIC_IDS),
      z.custom<`table:${string}`>((id) => typeof id === 'string' && id.startsWith('table:')),
    ])
    .default(defaultSettings().heuristic),
  preset: z.enum(PRESET_IDS).default(defaultSettings().preset),
  rules: rules.default(() => ({})),
}) satisfies z.ZodType<SearchSettings>;
