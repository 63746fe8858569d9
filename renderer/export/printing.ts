import type { Size } from '#shared/scene/view';
import { bridge } from '../app/bridge';

/** In pixels, at 96 to the inch. */
export const PAGES = { A4: { width: 793.7, height: 1122.5 }, Letter: { width: 816, height: 1056 } };

/** Has main print what `fill` puts in an element, to the file that has been chosen. `fill` returns how to tidy up. */
export async function printToFile(
  page: Size,
  fill: (element: HTMLElement) => (() => void) | void,
): Promise<void> {
  const element = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'printable' }),
  );
  const tidy = fill(element);
  try {
    // A hidden element asks for no font, and printing does not wait for one.
    await document.fonts.load('13px "Inter Variable"', element.textContent);
    await bridge.finishExport({ page });
  } finally {
    tidy?.();
    element.remove();
  }
}

/** For SVG that `svgFile` wrote, in which the user's words are text. */
export function showSvg(svg: string): (element: Element) => void {
  return (element) =>
    element.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
}
