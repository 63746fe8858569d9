const counts = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return counts.format(count);
}

/** Two decimals, or three significant digits below 1, with no trailing zeros. */
export function formatCost(cost: number): string {
  if (cost === Infinity) return '∞';
  return String(Number(Math.abs(cost) < 1 ? cost.toPrecision(3) : cost.toFixed(2)));
}
