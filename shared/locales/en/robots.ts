export const robots = {};
