import type { Format } from '../format';
import { outerMember } from '../json';

/** Of a map or a tile set. A game's own level file can have a `tilewidth` too. */
const OWN_KEYS = ['layers', 'tilesets', 'tilecount', 'tiledversion', 'orientation'];

export const tiled: Format = {
  extensions: ['.tmx', '.tmj'],
  recognises: (text) =>
    /^\s*</.test(text)
      ? /<map\s[^<>]*\btilewidth\s*=/.test(text.slice(0, 2000))
      : /^"?\d/.test(outerMember(text, 'tilewidth')) && OWN_KEYS.some((key) => outerMember(text, key)),
  choices: ['layers', 'properties', 'cover', 'emptyCells', 'cost'],
  reader: () => import('./read'),
};
