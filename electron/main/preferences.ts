import { app, nativeTheme } from 'electron';
import Store from 'electron-store';
import { FIRST_PREFERENCES, type Preferences } from '#shared/ipc/contract';
import { languageOf, translator, type Language, type Translate } from '#shared/locales/translate';
import { preferencesSchema } from '#shared/ipc/schemas';

const store = new Store({ name: 'preferences', clearInvalidConfig: true });
let current: Preferences = preferencesSchema.catch(FIRST_PREFERENCES).parse(store.store);
nativeTheme.themeSource = current.theme;

export function preferences(): Preferences {
  return current;
}

export function setPreferences(next: Preferences): void {
  current = next;
  nativeTheme.themeSource = next.theme;
  store.set({ ...next });
}

export function systemLanguage(): Language {
  return languageOf(app.getPreferredSystemLanguages()[0] ?? 'en');
}

export function language(): Language {
  return current.language === 'system' ? systemLanguage() : current.language;
}

export const t: Translate = (key, values) => translator(language())(key, values);
