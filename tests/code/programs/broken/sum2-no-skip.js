// input: candidates = [1,1,2,5,6,7], target = 8
var combinationSum2 = function(candidates, target) {
  const res = [], path = [];
  function go(s, left) {
    if (left === 0) { res.push([...path]); return; } // finds: repeated-answers res
    for (let i = s; i < candidates.length && candidates[i] <= left; i++) {
      path.push(candidates[i]);
      go(i + 1, left - candidates[i]);
      path.pop();
    }
  }
  go(0, target);
  return res;
};
