// input: num = "123", target = 6
var addOperators = function(num, target) {
  const ans = [];
  const backtrack = (expr, i, res, mul) => {
    if (i === num.length) {
      if (res === target) ans.push(expr.join(''));
      return;
    }
    const signIndex = expr.length;
    if (i > 0) expr.push('');
    let val = 0;
    for (let j = i; j < num.length && (j === i || num[i] !== '0'); ++j) {
      val = val * 10 + +num[j];
      expr.push(num[j]);
      if (i === 0) backtrack(expr, j + 1, val, val);
      else {
        expr[signIndex] = '+'; backtrack(expr, j + 1, res + val, val);
        expr[signIndex] = '-'; backtrack(expr, j + 1, res - val, -val);
        expr[signIndex] = '*'; backtrack(expr, j + 1, res - mul + mul * val, mul * val);
      }
    }
    expr.length = signIndex;
  };
  backtrack([], 0, 0, 0);
  return ans;
};
