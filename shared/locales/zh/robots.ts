import type { robots as english } from '../en/robots';
import type { Translation } from '../translation';

export const robots: Translation<typeof english> = {};
