import { MediaQuery } from 'svelte/reactivity';
import { FIRST_PREFERENCES, type Preferences } from '#shared/ipc/contract';
import { translator, type Language, type Message, type Translate } from '#shared/locales/translate';
import { THEMES } from '#shared/scene/theme';
import { bridge } from './bridge';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

class Appearance {
  preferences = $state.raw<Preferences>(FIRST_PREFERENCES);
  systemLanguage = $state<Language>('en');
  readonly language = $derived(
    this.preferences.language === 'system' ? this.systemLanguage : this.preferences.language,
  );
  readonly scheme = $derived(
    this.preferences.theme === 'system' ? (systemIsDark.current ? 'dark' : 'light') : this.preferences.theme,
  );
  readonly theme = $derived(THEMES[this.scheme]);

  prefer(change: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...change };
    void bridge.setPreferences(this.preferences);
  }
}

export const appearance = new Appearance();

export const t: Translate = (key, values) => translator(appearance.language)(key, values);

export function say({ key, values }: Message): string {
  return t(key, values);
}

export function sayAll(messages: Message[]): string {
  return messages.map(say).join(t('sentence.separator'));
}
