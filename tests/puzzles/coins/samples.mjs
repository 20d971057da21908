// For the tests that cover every puzzle. ../all.mjs says what each is.
export const library = { coins: ["count", "list"] };
export const modes = ["watch", "solve"];
export const input = { amount: "30" };
export const counters = 3;
export const views = ["strategy=table&step=20", "strategy=memo&step=30"];
export const exported = "amount=10&strategy=table&step=14";
export const busy = ['amount="100" mode="solve"'];
export const typed = {
  amount: ["0", "11", "30", "1.50"],
  coins: ["", "2 3", "1 1 2", "0"],
  modulus: ["", "7"],
};
export const listingInputs = [
  { amount: 0, coins: [27] },
  { amount: 25, coins: [2, 3, 27] },
  { amount: 7, coins: [3, 5, 2], order: "given" },
];
export const choices = { order: ["ascending", "given"] };
