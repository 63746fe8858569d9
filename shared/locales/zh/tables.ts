import type { tables as english } from '../en/tables';
import type { Translation } from '../translation';

export const tables: Translation<typeof english> = {};
