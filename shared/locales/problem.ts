import type { Message, MessageKey, MessageValues } from './translate';

/** A failure that the user can understand and put right. Any other error is a fault of ours. */
export class Problem extends Error {
  constructor(
    readonly key: MessageKey,
    readonly values: MessageValues = {},
  ) {
    super(`${key} ${JSON.stringify(values)}`);
  }
}

const SYSTEM_ERRORS: Record<string, MessageKey> = {
  ENOENT: 'system.missing',
  ENOTDIR: 'system.missing',
  EISDIR: 'system.folder',
  EACCES: 'system.denied',
  EPERM: 'system.denied',
  EROFS: 'system.denied',
  ENOSPC: 'system.full',
  EDQUOT: 'system.full',
  ERR_WORKER_OUT_OF_MEMORY: 'system.memory',
};

export function describeError(error: unknown): Message {
  if (error instanceof Problem) return { key: error.key, values: error.values };
  const { code = '', message = String(error) } = Object(error) as { code?: string; message?: string };
  return { key: SYSTEM_ERRORS[code] ?? 'system.unexpected', values: { detail: message } };
}
