// For the tests that cover every puzzle. ../all.mjs says what each is.
export const library = { twentyFour: ["check", "count", "list", "solvable"] };
export const modes = ["watch", "solve", "play"];
export const input = { cards: "3 3 8 8" };
export const counters = 3;
export const views = [];
export const exported = "cards=3 3 8 8&step=solution:1";
export const busy = ['cards="3 3 8 8" mode="play"'];
export const typed = {
  cards: ["3 3 8 8", "1 2", "A J Q K", "3388", "0 0 1"],
  target: ["", "10", "0", "1.5"],
};
export const listingInputs = [{ cards: [24, 0, 3, 8], target: -3 }];
