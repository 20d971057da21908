export const permutations = {};
