// input: nums = [3,4], target = 7
function canSum(nums, target) {
  if (target === 0) return true;
  if (target < 0) return false;
  let found = false;
  nums.forEach(x => found = canSum(nums, target - x) || found);
  return found;
}
