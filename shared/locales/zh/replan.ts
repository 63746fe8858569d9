import type { replan as english } from '../en/replan';
import type { Translation } from '../translation';

export const replan: Translation<typeof english> = {};
