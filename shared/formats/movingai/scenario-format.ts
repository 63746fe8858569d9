import type { Format } from '../format';

export const scenario: Format = {
  extensions: ['.scen'],
  recognises: (text) => /^\s*version\s+1(\.0)?\s+\d+\s.{1,300}\.map\s/i.test(text),
  choices: ['query'],
  second: ['.map'],
  reader: () => import('./read-scenario'),
};
