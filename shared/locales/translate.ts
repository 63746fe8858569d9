import { createInstance } from 'i18next';
import { en } from './en';
import { zh } from './zh';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type MessageKey = WithoutPlural<keyof typeof en>;
export type MessageValues = Record<string, string | number>;
export type Translate = (key: MessageKey, values?: MessageValues) => string;

/** A sentence that has no language yet, so that it can cross processes. */
export interface Message {
  key: MessageKey;
  values?: MessageValues;
}

const messages = createInstance({
  resources: { en: { translation: en }, zh: { translation: zh } },
  lng: 'en',
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // Messages are only ever shown as text, so markup needs no escaping.
  interpolation: { escapeValue: false },
});
void messages.init();

/** A user's name such as `{{cost}}` must not be read as a placeholder: its brace sits out the filling. */
const BRACE = '\uFDD0';

/** Messages with nothing to fill in: the window asks for the same few in every frame. */
const plain: Record<Language, Partial<Record<MessageKey, string>>> = { en: {}, zh: {} };

export function translator(language: Language): Translate {
  return (key, values) => {
    if (!values) return (plain[language][key] ??= messages.t(key, { lng: language }));
    const replace: MessageValues = {};
    for (const [name, value] of Object.entries(values)) {
      replace[name] = typeof value === 'string' ? value.replaceAll('{', BRACE) : value;
    }
    const count = typeof values.count === 'number' ? values.count : undefined;
    return messages.t(key, { lng: language, count, replace }).replaceAll(BRACE, '{');
  };
}

/** The language for a locale tag such as `zh-CN` or `en_GB.UTF-8`. */
export function languageOf(locale: string): Language {
  return locale.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}
