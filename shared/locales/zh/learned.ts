import type { learned as english } from '../en/learned';
import type { Translation } from '../translation';

export const learned: Translation<typeof english> = {};
