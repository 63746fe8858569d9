export const tiled = {};
