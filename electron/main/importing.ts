import { basename } from 'node:path';
import { dialog } from 'electron';
import { formatNamed, FORMATS, type Opened } from '#shared/formats/catalogue';
import type { ImportAnswer } from '#shared/ipc/contract';
import type { Message } from '#shared/locales/translate';
import type { Origin, Read } from '../worker/file-worker';
import { announced } from './file-jobs';
import { t } from './preferences';
import { mainWindow, notify, tell } from './window';

export type Imported = Opened & { companions: string[]; origin: Origin };

/** Failures that another choice, or a second file, can put right. */
const CURABLE = new Set<Message['key']>(['literal.cost', 'literal.negativeCost', 'scenario.noMap']);

let answer: ((answer: ImportAnswer) => void) | null = null;
/** The window shows one preview at a time. */
let previews: Promise<unknown> = Promise.resolve();

export function answerImport(given: ImportAnswer): void {
  answer?.(given);
}

export function nameOfOrigin({ path, pasted }: Origin): string {
  return pasted?.title ?? basename(path!);
}

export function failure(origin: Origin): Message {
  return { key: origin.pasted ? 'open.pasteFailed' : 'open.failed', values: { name: nameOfOrigin(origin) } };
}

export function read(origin: Origin): Promise<Read | null> {
  return announced({ key: 'open.busy', values: { name: nameOfOrigin(origin) } }, failure(origin), 'read', [
    origin,
  ]);
}

/** A clear file is taken at once; any other is shown with its choices. Null if it fails, which is reported, or is given up. */
export async function settle(
  origin: Origin,
  first: Read | null,
  showChoices = false,
): Promise<Imported | null> {
  if (!first) return null;
  if (!('problem' in first) && !first.preview && !showChoices) return { ...first, origin };
  if ('problem' in first && !(CURABLE.has(first.problem.key) && first.choices.length > 0)) {
    notify('error', failure(origin), first.problem);
    return null;
  }
  const settling = previews.then(() => preview(origin, first)).finally(() => tell('preview', null));
  previews = settling.catch(() => {});
  return settling;
}

async function preview(origin: Origin, shown: Read): Promise<Imported | null> {
  for (;;) {
    const format = 'format' in shown ? shown.format : origin.path && formatNamed(origin.path);
    const second = origin.path && format ? FORMATS[format].second : undefined;
    tell('preview', {
      name: nameOfOrigin(origin),
      ...('problem' in shown
        ? { document: null, notes: [shown.problem] }
        : { document: shown.document, notes: shown.notes }),
      choices: shown.choices,
      second: second ? basename(origin.secondPath ?? '') : null,
    });
    const given = await new Promise<ImportAnswer>((resolve) => (answer = resolve));
    if (given === 'cancel') return null;
    if (given === 'accept') {
      if ('problem' in shown) continue;
      // What the user has seen and accepted holds when the file is read again.
      const choices = Object.fromEntries(shown.choices.map(({ name, value }) => [name, value]));
      if (shown.document.source) shown.document.source.choices = choices;
      return { ...shown, origin: { ...origin, choices } };
    }
    const earlier = { ...origin, choices: given === 'second' ? {} : { [given.choose]: given.value } };
    if (given === 'second') earlier.secondPath = (await chooseSecond(second ?? [])) ?? origin.secondPath;
    let next: Origin = { ...earlier, choices: { ...origin.choices, ...earlier.choices } };
    let outcome = await read(next);
    // One choice can take away the options of another.
    if (outcome && 'problem' in outcome && outcome.problem.key === 'import.notOption')
      outcome = await read((next = earlier));
    if (outcome) [origin, shown] = [next, outcome];
  }
}

async function chooseSecond(extensions: string[]): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(mainWindow(), {
    title: t('import.second'),
    properties: ['openFile'],
    filters: [{ name: t('dialog.maps'), extensions: extensions.map((extension) => extension.slice(1)) }],
  });
  return filePaths[0];
}
