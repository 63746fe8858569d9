import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveProblems, runtimeProblems, TRIAL_FOLDER } from './check-package.mjs';
import { signingConfig } from './signing.mjs';

const ENTRIES = ['/package.json', '/LICENSE', '/out', '/out/licences.txt', join('/out', 'main', 'index.cjs')];

test('a runtime from a folder goes into a trial package only', () => {
  expect(runtimeProblems({}, 'dist')).toEqual([]);
  expect(runtimeProblems({ electronDist: 'runtime' }, TRIAL_FOLDER)).toEqual([]);
  expect(runtimeProblems({ electronDist: 'runtime' }, 'dist')).toHaveLength(1);
});

test('the archive is small, has its licences, and holds nothing from development', () => {
  expect(archiveProblems(ENTRIES, 9_999_999)).toEqual([]);
  expect(archiveProblems(ENTRIES, 10_000_000)).toHaveLength(1);
  expect(archiveProblems(ENTRIES.slice(0, 3), 1)).toHaveLength(1);
  for (const stray of ['/node_modules', '/e2e', '/out/main/index.cjs.map', '/out/main/a.test.cjs'])
    expect(archiveProblems([...ENTRIES, stray], 1)).toEqual([expect.stringContaining(stray)]);
});

test('signing and notarising follow their secrets', () => {
  const apple = { APPLE_ID: 'a', APPLE_APP_SPECIFIC_PASSWORD: 'b', APPLE_TEAM_ID: 'c' };
  expect(signingConfig('darwin', { ...apple, CSC_LINK: '' }).mac).toMatchObject({
    identity: '-',
    notarize: false,
  });
  expect(signingConfig('darwin', { CSC_LINK: 'p12' })).toEqual({
    forceCodeSigning: true,
    mac: { notarize: false },
  });
  expect(signingConfig('darwin', { ...apple, CSC_LINK: 'p12' }).mac).toEqual({ notarize: true });
  expect(signingConfig('win32', {}).forceCodeSigning).toBe(false);
  expect(signingConfig('win32', { WIN_CSC_LINK: 'pfx' }).forceCodeSigning).toBe(true);
});
