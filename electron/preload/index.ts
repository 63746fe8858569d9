import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CALL_NAMES, EVENT_CHANNEL, type Bridge } from '#shared/ipc/contract';

const calls = CALL_NAMES.map((name) => [name, (...args: unknown[]) => ipcRenderer.invoke(name, ...args)]);

const listen: Bridge['listen'] = (listener) => {
  ipcRenderer.on(EVENT_CHANNEL, (_event, name, payload) => listener(name, payload));
};

const openDropped = (files: Parameters<typeof webUtils.getPathForFile>[0][]): Promise<void> =>
  ipcRenderer.invoke('openDropped', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean));

contextBridge.exposeInMainWorld('pathlab', {
  ...Object.fromEntries(calls),
  openDropped,
  listen,
  platform: process.platform,
});
