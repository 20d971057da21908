export const queens = {};
