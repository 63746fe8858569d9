import type { Format } from '../format';

export const nodeLink: Format = {
  extensions: [],
  recognises: (text) =>
    /^\s*\{/.test(text) && /"nodes"\s*:\s*\[/.test(text) && /"(links|edges)"\s*:\s*\[/.test(text),
  choices: ['cost', 'direction', 'positions'],
  // It is one more shape of literal, and Python writes NaN and Infinity, which JSON.parse refuses.
  reader: () => import('../literal/read'),
};
