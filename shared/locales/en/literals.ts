export const literals = {};
