/**
 * The grey level that best parts dark from light (Otsu, 1979): the first that counts as light. Of equally
 * good levels it takes the middle one, which is 128 for pure black and white.
 */
export function guessThreshold(greys: Uint8Array): number {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < greys.length; pixel++) counts[greys[pixel]]++;
  const total = counts.reduce((sum, count, grey) => sum + count * grey, 0);
  let [dark, darkTotal, best, first, last] = [0, 0, 0, 128, 128];
  for (let level = 1; level < 256; level++) {
    dark += counts[level - 1];
    darkTotal += counts[level - 1] * (level - 1);
    const light = greys.length - dark;
    if (dark === 0 || light === 0) continue;
    const variance = dark * light * (darkTotal / dark - (total - darkTotal) / light) ** 2;
    if (variance > best) [best, first] = [variance, level];
    if (variance === best) last = level;
  }
  return Math.round((first + last) / 2);
}

/** The side of the equal squares that the picture is drawn in: the largest cell that loses nothing. */
export function guessCellSize(greys: Uint8Array, width: number, height: number, threshold: number): number {
  let side = gcd(width, height);
  let blank = true;
  for (let y = 0, pixel = 0; y < height && side > 1; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const dark = greys[pixel] < threshold;
      if (x > 0 && dark !== greys[pixel - 1] < threshold) side = gcd(side, x);
      if (y > 0 && dark !== greys[pixel - width] < threshold) side = gcd(side, y);
      if (dark !== greys[0] < threshold) blank = false;
    }
  }
  return blank ? 1 : side;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
