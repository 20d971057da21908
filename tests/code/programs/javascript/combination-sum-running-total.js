// input: candidates = [2,3,6,7], target = 7
var combinationSum = function (candidates, target) {
  const res = [], path = [];
  let sum = 0;
  candidates.sort((a, b) => a - b);
  (function search(start) {
    if (sum === target) {
      res.push(path.concat());
      return;
    }
    for (let i = start; i < candidates.length; i++) {
      const n = candidates[i];
      if (sum + n > target) break;
      path.push(n);
      sum += n;
      search(i);
      sum -= n;
      path.pop();
    }
  })(0);
  return res;
};
