import { SvelteSet } from 'svelte/reactivity';
import type { Chart } from '#shared/scene/charts/chart';

/** The charts that are in the window now, and so can be exported. */
export const shownCharts = new SvelteSet<Chart>();
