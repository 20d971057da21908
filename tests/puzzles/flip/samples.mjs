// For the tests that cover every puzzle. ../all.mjs says what each is.
export const library = { flip: ["canWin", "winningMoves"] };
export const modes = ["watch", "solve", "play"];
export const input = { row: "++++-++" };
export const counters = 1;
export const views = [];
export const exported = "row=++++++&step=9";
export const busy = ['row="++++++" mode="play"'];
export const typed = { row: ["++++", "", "++-+++++", "+a"] };
export const listingInputs = [{ row: "" }, { row: "++-++++" }];
