// input: candidates = [2,3,6,7], target = 7
var combinationSum = function(candidates, target) {
  const res = [], path = [];
  const go = (s, left) => {
    if (left < 0) return;
    if (left === 0) { res.push(path); return; } // finds: not-copied path
    for (let i = s; i < candidates.length; i++) {
      path.push(candidates[i]);
      go(i, left - candidates[i]);
      path.pop();
    }
  };
  go(0, target);
  return res;
};
