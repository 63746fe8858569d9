let counts: Intl.NumberFormat | undefined;

export function formatCount(count: number): string {
  // Loading the locale's data takes longer than a small search.
  return count < 1000 && Number.isInteger(count)
    ? String(count)
    : (counts ??= new Intl.NumberFormat('en')).format(count);
}

/** Two decimals, or three significant digits below 1, with no trailing zeros. */
export function formatCost(cost: number): string {
  if (cost === Infinity) return '∞';
  return String(Number(Math.abs(cost) < 1 ? cost.toPrecision(3) : cost.toFixed(2)));
}

export function formatMs(ms: number): string {
  return ms < 100 ? ms.toFixed(ms < 1 ? 3 : ms < 10 ? 2 : 1) : formatCount(Math.round(ms));
}

export function formatShare(share: number): string {
  if (share === Infinity) return '∞';
  return `${share > 0 && share < 0.001 ? Number((100 * share).toPrecision(1)) : (100 * share).toFixed(share < 10 ? 1 : 0)}%`;
}
