// input: nums = [1,2,3]
var permute = function(nums) {
  const res = [];
  function go(k) {
    if (k === nums.length) { res.push([...nums]); return; }
    for (let i = k; i < nums.length; i++) {
      [nums[k], nums[i]] = [nums[i], nums[k]]; // finds: not-undone nums
      go(k + 1);
    }
  }
  go(0);
  return res;
};
