// input: n = 3
var generateParenthesis = function (n) {
  const res = [];
  const go = (open, close, s) => {
    if (s.length === 2 * n) {
      res.push(s);
      return;
    }
    open < n && go(open + 1, close, s + "(");
    close < open && go(open, close + 1, `${s})`);
  };
  go(0, 0, "");
  return res;
};
