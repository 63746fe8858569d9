import { readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { describeError } from '#shared/locales/problem';
import { desk, tellRecent } from './desk';
import { JOURNALS, keep, nameOf, type Keepable } from './documents';
import { failure, read } from './importing';
import { Journal } from './journal';
import { openFiles, ownFile } from './opening';
import { notify } from './window';

const JOURNAL_NAME = /^[\da-f-]{36}$/;

let restored: Promise<void> | null = null;
let windowIsReady = (): void => {};
const ready = new Promise<void>((resolve) => (windowIsReady = resolve));

/** Opens the tabs of last time, once. A journal with unsaved work is there only after a crash. */
export async function restoreDesk(): Promise<void> {
  await (restored ??= restore());
  tellRecent();
  // After the answer that the window is waiting for.
  setImmediate(windowIsReady);
}

/** For files from the command line or the system, which can come before the window is there to show them. */
export async function openWhenReady(paths: string[]): Promise<void> {
  await ready;
  await openFiles(paths);
}

async function restore(): Promise<void> {
  // Where the folder cannot be read, the first journal that cannot be written says so.
  const journals = (await readdir(JOURNALS).catch(() => [])).filter((name) => JOURNAL_NAME.test(name));
  const ids = new Set([...desk.tabs.map(({ id }) => id), ...journals]);
  const tabs = await Promise.all(
    [...ids].map(async (id) => (journals.includes(id) && (await fromJournal(id))) || fromFile(id)),
  );
  for (const tab of tabs) if (tab) keep(tab);
  const recovered = tabs.flatMap((tab) => (tab?.unsaved ? [nameOf(tab)] : []));
  if (recovered.length > 0)
    notify(
      'warning',
      { key: 'recovery.done' },
      { key: 'recovery.offer', values: { names: recovered.join(', ') } },
    );
}

async function fromJournal(id: string): Promise<Keepable | null> {
  const path = join(JOURNALS, id);
  try {
    return await Journal.read<Keepable>(path);
  } catch (error) {
    notify('error', { key: 'recovery.unreadable' }, describeError(error));
    await rename(path, `${path}.damaged`).catch(console.error);
    return null;
  }
}

async function fromFile(id: string): Promise<Keepable | null> {
  const path = desk.tabs.find((tab) => tab.id === id)?.path;
  if (!path) return null;
  const [file, origin] = [await ownFile(path), { path, choices: {} }];
  const outcome = await read(origin);
  if (outcome && 'problem' in outcome) notify('error', failure(origin), outcome.problem);
  return outcome && 'document' in outcome
    ? { id, document: outcome.document, file, origin: null, unsaved: false }
    : null;
}
