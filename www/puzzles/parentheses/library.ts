export const parentheses = {};
