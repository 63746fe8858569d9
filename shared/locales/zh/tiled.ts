import type { tiled as english } from '../en/tiled';
import type { Translation } from '../translation';

export const tiled: Translation<typeof english> = {};
