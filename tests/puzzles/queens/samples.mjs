// For the tests that cover every puzzle. ../all.mjs says what each is.
export const library = { queens: ["count", "find", "list"] };
export const modes = ["watch", "solve", "play"];
export const input = { n: "5" };
export const counters = 3;
export const views = ["n=5&compare=forward&step=40"];
export const exported = "n=6&step=21";
export const busy = ['n="13" autoplay loop speed="1000"', 'n="17" mode="solve"', 'n="6" mode="play"'];
export const typed = { n: ["1", "4", "5", "6", "7", "0", "", "x", "５"], given: ["", "b4", "a1 b2", "z9"] };
export const listingInputs = [{ n: 1 }, { n: 4 }];
export const choices = { coordinates: ["chess", "index"] };
