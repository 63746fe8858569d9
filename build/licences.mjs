// Merges Vite's lists of the packages in each bundle into out/licences.txt.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from './run.mjs';

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Bundled */

/** @type {Map<string, Bundled>} */
const packages = new Map();
for (const bundle of ['main', 'preload', 'renderer']) {
  const list = join(root, 'out', bundle, 'licences.json');
  for (const entry of JSON.parse(readFileSync(list, 'utf8')))
    packages.set(`${entry.name} ${entry.version}`, entry);
  rmSync(list);
}

const sections = [...packages.keys()].sort().map((title) => {
  const entry = packages.get(title);
  const heading = entry.identifier ? `${title} (${entry.identifier})` : title;
  const text = (entry.text ?? declared(entry)).replaceAll('\r\n', '\n');
  return `${heading}\n${'='.repeat(heading.length)}\n\n${text}\n`;
});
writeFileSync(join(root, 'out/licences.txt'), sections.join('\n\n'));

/**
 * What a package that ships no licence file says of its terms.
 * @param {Bundled} entry
 * @returns {string}
 */
function declared({ name, identifier }) {
  if (!identifier) fail(`${name} is bundled, and has no licence.`);
  const { author } = JSON.parse(readFileSync(join(root, 'node_modules', name, 'package.json'), 'utf8'));
  const credit = author ? `By ${author.name ?? author}. ` : '';
  return `${credit}Its terms: https://spdx.org/licenses/${identifier}.html`;
}
