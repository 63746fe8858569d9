import type { literals as english } from '../en/literals';
import type { Translation } from '../translation';

export const literals: Translation<typeof english> = {};
