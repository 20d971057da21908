// input: digits = "2"
const res = []; // finds: state-survives res
var letterCombinations = function(digits) {
  const go = (i, s) => {
    if (i === digits.length) { res.push(s); return; }
    for (const c of {2: "abc"}[digits[i]]) go(i + 1, s + c);
  };
  go(0, "");
  return res;
};
