export const replan = {};
