import type { batch as english } from '../en/batch';
import type { Translation } from '../translation';

export const batch: Translation<typeof english> = {};
