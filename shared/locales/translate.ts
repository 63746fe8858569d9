import { createInstance, type i18n } from 'i18next';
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

const CATALOGUES: Record<Language, Partial<Record<string, string>>> = { en, zh };
let filler: i18n | undefined;

/** Started at first use, because many commands have nothing to fill in. */
function startFiller(): i18n {
  const instance = createInstance({
    resources: { en: { translation: en }, zh: { translation: zh } },
    lng: 'en',
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // Messages are only ever shown as text, so markup needs no escaping.
    interpolation: { escapeValue: false },
  });
  void instance.init();
  return instance;
}

/** A user's name such as `{{cost}}` must not be read as a placeholder: its brace sits out the filling. */
const BRACE = '\uFDD0';

export function translator(language: Language): Translate {
  return (key, values) => {
    if (!values) return CATALOGUES[language][key] ?? key;
    const replace: MessageValues = {};
    for (const [name, value] of Object.entries(values)) {
      replace[name] = typeof value === 'string' ? value.replaceAll('{', BRACE) : value;
    }
    const count = typeof values.count === 'number' ? values.count : undefined;
    return (filler ??= startFiller()).t(key, { lng: language, count, replace }).replaceAll(BRACE, '{');
  };
}

/** The language for a locale tag such as `zh-CN` or `en_GB.UTF-8`. */
export function languageOf(locale: string): Language {
  return locale.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}
