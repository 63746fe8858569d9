import { expect, test } from 'vitest';
import { en } from './en';
import { translator } from './translate';
import { zh } from './zh';

const placeholders = (text) => [...new Set([...text.matchAll(/{{(\w+)/g)].map(([, name]) => name))].sort();

test('both languages fill in the same values', () => {
  for (const [key, text] of Object.entries(zh))
    expect(placeholders(text), key).toEqual(placeholders(en[key]));
});

test('every English plural has a singular', () => {
  const plurals = Object.keys(en).filter((key) => key.endsWith('_other'));
  expect(plurals.filter((key) => !(key.replace(/other$/, 'one') in en))).toEqual([]);
});

test('a name that looks like a placeholder stays as it is', () => {
  const text = translator('en')('place.offMap', { name: '{{width}} $t(app.name) $&', width: 3, height: 2 });
  expect(text).toContain('Cell {{width}} $t(app.name) $& is off the map, which has 3 columns');
});

test('the two catalogues have the same keys, and every Chinese sentence is in Chinese', () => {
  expect(Object.keys(zh).sort()).toEqual(
    Object.keys(en)
      .filter((key) => !key.endsWith('_one'))
      .sort(),
  );
  const isEnglish = (text) => /[a-z]{3,} [a-z]{2,} [a-z]{3,}/.test(text.replace(/{{.*?}}|“.*?”/g, ''));
  expect(Object.entries(zh).filter(([, text]) => isEnglish(text) && !/\p{Script=Han}/u.test(text))).toEqual(
    [],
  );
});
