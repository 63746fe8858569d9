import type { EXPORTS } from '#shared/export/kinds';
import { USUAL_LOOK } from '#shared/export/poster';
import type { PAGES } from './printing';

export type Kind = keyof typeof EXPORTS | 'map';

/** The dialog's choices, kept from one opening to the next. */
export const settings = $state({
  kind: 'picture' as Kind,
  extensions: {} as Partial<Record<Kind, string>>,
  look: { ...USUAL_LOOK },
  area: 'whole' as 'whole' | 'view',
  moment: 'current' as 'current' | 'end',
  /** A factor, or 0 for the width below. */
  scale: 2,
  width: 1920,
  seconds: 10,
  height: 720,
  page: 'A4' as keyof typeof PAGES,
});
