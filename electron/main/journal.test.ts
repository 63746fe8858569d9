import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { applyEdit } from '#shared/maps/edits';
import { example } from '#shared/maps/examples/catalogue';
import { Journal } from './journal';

test('a journal that is cut short anywhere after its snapshot gives the document as of a whole edit', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pathlab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'journal');
  const document = example('tutorial-grid');
  const journal = new Journal(
    path,
    () => ({ document, unsaved: true }),
    (error) => expect.unreachable(error),
  );

  const versions = [];
  for (const cell of [1, 2, 4]) {
    const edit = { type: 'cells', runs: Int32Array.of(cell, 1, 1) };
    applyEdit(document, edit);
    journal.add([edit]);
    await journal.flush();
    versions.push({ length: readFileSync(path).length, document: structuredClone(document) });
  }
  const whole = readFileSync(path);
  for (let length = versions[0].length; length <= whole.length; length++) {
    writeFileSync(path, whole.subarray(0, length));
    expect((await Journal.read(path)).document).toEqual(
      versions.findLast((version) => version.length <= length).document,
    );
  }
});
