import Konva from 'konva/lib/Core';
import { algorithmName } from '#shared/analysis/search-names';
import { formatCost, formatCount } from '#shared/locales/numbers';
import { placeName } from '#shared/maps/places';
import { poster } from '#shared/scene/poster';
import { appearance, t } from '../app/appearance.svelte';
import { bridge } from '../app/bridge';
import type { Tab } from '../app/tab.svelte';
import { figureShape } from '../canvas/painter';

const PIXEL_RATIO = 2;

function subtitle({ document: { map, query, search }, session }: Tab): string {
  const { cursor, result } = session.progress;
  if (!cursor || query.start === null) return '';
  const goals = query.goals.slice(0, 3).map((goal) => placeName(map, goal));
  const parts = [
    algorithmName(search, t),
    `${placeName(map, query.start)} → ${goals.join(' / ')}`,
    t('timeline.step', { step: formatCount(cursor.step), last: formatCount(cursor.trace.lastStep) }),
  ];
  if (result)
    parts.push(
      result.cost === null
        ? t(`result.${result.status as 'no-path' | 'limit'}`)
        : t('export.cost', { cost: formatCost(result.cost) }),
    );
  return parts.join('  ·  ');
}

/** The whole map at the current step, as a PNG file. */
export async function exportPicture(tab: Tab): Promise<void> {
  tab.session.timeline.pause();
  const showing = {
    document: { ...tab.document, title: tab.name },
    theme: appearance.theme,
    ...tab.session.progress,
  };
  const { width, height, groups } = poster(showing, subtitle(tab), t, PIXEL_RATIO);
  const sheet = new Konva.Group();
  for (const { x, y, figures } of groups) sheet.add(figureShape(() => figures).position({ x, y }));
  const blob = (await sheet.toBlob({ x: 0, y: 0, width, height, pixelRatio: PIXEL_RATIO })) as Blob;
  sheet.destroy();
  await bridge.exportPicture(tab.name, new Uint8Array(await blob.arrayBuffer()));
}
