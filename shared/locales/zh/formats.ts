import type { formats as english } from '../en/formats';
import type { Translation } from '../translation';

export const formats: Translation<typeof english> = {};
