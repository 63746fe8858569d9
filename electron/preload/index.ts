import { contextBridge, ipcRenderer } from 'electron';
import { CALL_NAMES, EVENT_CHANNEL, type Bridge } from '#shared/ipc/contract';

const calls = CALL_NAMES.map((name) => [name, (...args: unknown[]) => ipcRenderer.invoke(name, ...args)]);

const listen: Bridge['listen'] = (listener) => {
  ipcRenderer.on(EVENT_CHANNEL, (_event, name, payload) => listener(name, payload));
};

contextBridge.exposeInMainWorld('pathlab', {
  ...Object.fromEntries(calls),
  listen,
  platform: process.platform,
});
