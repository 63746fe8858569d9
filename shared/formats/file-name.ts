/** Paths of any system are split, since one can be quoted in a file that was made on another. */
export function splitFileName(path: string): { base: string; stem: string; extension: string } {
  const base = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  const dot = base.lastIndexOf('.');
  if (dot < 0) return { base, stem: base, extension: '' };
  return { base, stem: base.slice(0, dot), extension: base.slice(dot).toLowerCase() };
}
