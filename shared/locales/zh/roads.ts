import type { roads as english } from '../en/roads';
import type { Translation } from '../translation';

export const roads: Translation<typeof english> = {};
