import type { window as english } from '../en/window';
import type { Translation } from '../translation';

export const window: Translation<typeof english> = {};
