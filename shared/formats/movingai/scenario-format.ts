import type { Format } from '../format';

export const scenario: Format = {
  extensions: ['.scen'],
  reader: () => import('./read-scenario'),
};
