/** What can be exported, each with its kinds of file. A map's are in the catalogue of formats. */
export const EXPORTS = {
  picture: ['png', 'svg', 'pdf'],
  animation: ['gif', 'mp4', 'webm'],
  table: ['csv', 'md', 'tex'],
  worksheet: ['pdf'],
  path: ['csv', 'json', 'geojson'],
} as const;

export type ExtensionOf<Kind extends keyof typeof EXPORTS> = (typeof EXPORTS)[Kind][number];
export const EXPORT_EXTENSIONS: string[] = Object.values(EXPORTS).flat();
