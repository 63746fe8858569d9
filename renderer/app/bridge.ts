import type { Bridge, Events } from '#shared/ipc/contract';

export const bridge = (window as unknown as { pathlab: Bridge }).pathlab;
export const isMac = bridge.platform === 'darwin';

const listeners: { [Name in keyof Events]?: (payload: Events[Name]) => void } = {};

// One listener across the bridge, because each crossing copies the payload.
bridge.listen((name, payload) => listeners[name]?.(payload));

export function on<Name extends keyof Events>(name: Name, listener: (typeof listeners)[Name]): void {
  listeners[name] = listener;
}
