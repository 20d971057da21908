// input: nums = [3,4,5], target = 9
function canSum(nums, target) {
  if (target === 0) return true;
  if (target < 0) return false;
  nums.forEach(x => {
    if (canSum(nums, target - x)) return true; // finds: result-dropped canSum
  });
  return false;
}
