import type { Format } from '../format';

export const tiled: Format = {
  extensions: ['.tmx', '.tmj'],
  recognises: (text) =>
    /^\s*</.test(text)
      ? /<map\s[^<>]*\btilewidth\s*=/.test(text.slice(0, 2000))
      : /"tilewidth"\s*:\s*"?\d/.test(text),
  choices: ['layers', 'properties', 'cover', 'emptyCells', 'cost'],
  reader: () => import('./read'),
};
