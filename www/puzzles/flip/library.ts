export const flip = {};
