// electron-builder's `afterPack` hook. It runs however electron-builder was started, before any installer is made.
import { rmSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { listPackage } from '@electron/asar';
import { root } from './run.mjs';

export const TRIAL_FOLDER = join(root, '.cache', 'trial-package');
const MAX_ARCHIVE_BYTES = 10_000_000;
const SHIPPED = /^\/(package\.json|LICENSE|out|out\/.*)$/;
const DEVELOPMENT = /\/node_modules(\/|$)|\.(map|ts|svelte)$|\.(test|spec)\./;

/** @param {import('electron-builder').AfterPackContext} context */
export default function checkPackage({ appOutDir, outDir, packager }) {
  const resources = packager.getResourcesDir(appOutDir);
  const archive = join(resources, 'app.asar');
  const problems = [
    ...runtimeProblems(packager.config, outDir),
    ...archiveProblems(listPackage(archive, { isPack: false }), statSync(archive).size),
  ];
  if (problems.length > 0) {
    // What is left would run, and could be mistaken for a package.
    rmSync(appOutDir, { recursive: true, force: true });
    throw new Error(problems.join('\n'));
  }
  // Electron's welcome app, which electron-builder removes only from its own download.
  rmSync(join(resources, 'default_app.asar'), { force: true });
}

/**
 * A runtime from a folder may be the one from conda-forge, which is never published.
 * @param {{ electronDist?: unknown }} config
 * @param {string} outDir
 * @returns {string[]}
 */
export function runtimeProblems({ electronDist }, outDir) {
  return electronDist && resolve(outDir) !== TRIAL_FOLDER
    ? ['Only a trial package may take its runtime from electronDist. Use `npm run dist`.']
    : [];
}

/**
 * @param {string[]} entries the paths in app.asar
 * @param {number} bytes its size
 * @returns {string[]}
 */
export function archiveProblems(entries, bytes) {
  const paths = entries.map((path) => path.replaceAll(sep, '/'));
  const problems = paths
    .filter((path) => !SHIPPED.test(path) || DEVELOPMENT.test(path))
    .map((path) => `app.asar holds ${path}, which is for development.`);
  if (!paths.includes('/out/licences.txt')) problems.push('app.asar lacks out/licences.txt.');
  if (bytes >= MAX_ARCHIVE_BYTES)
    problems.push(`app.asar has ${bytes} bytes, and must stay under ${MAX_ARCHIVE_BYTES}.`);
  return problems;
}
