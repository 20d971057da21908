export const twentyFour = {};
