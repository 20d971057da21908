// input: candidates = [2,3,5], target = 8
export const combinationSum = (candidates, target, index = 0, picked = [], found = []) => {
  if (target < 0) return found;
  if (target === 0) {
    found.push(picked);
    return found;
  }
  for (let i = index; i < candidates.length; i++) {
    combinationSum(candidates, target - candidates[i], i, [...picked, candidates[i]], found);
  }
  return found;
};
