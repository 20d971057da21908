// For the tests that cover every puzzle. ../all.mjs says what each is.
export const library = { parentheses: ["count", "lines", "list", "rank"] };
export const modes = ["watch", "solve"];
export const input = { n: "5" };
export const counters = 3;
export const views = [];
export const exported = "n=3&step=prune:2";
export const busy = ['n="9" mode="solve"'];
export const typed = { n: ["1", "4", "5", "6", "7", "0", "", "x", "５"] };
export const listingInputs = [{ n: 0 }, { n: 4 }];
