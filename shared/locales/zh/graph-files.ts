import type { graphFiles as english } from '../en/graph-files';
import type { Translation } from '../translation';

export const graphFiles: Translation<typeof english> = {};
