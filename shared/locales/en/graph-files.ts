export const graphFiles = {};
