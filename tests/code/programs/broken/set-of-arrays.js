// input: nums = [1,2,2]
var subsetsWithDup = function(nums) {
  const res = new Set();
  function go(i, cur) {
    if (i === nums.length) { res.add(cur); return; } // finds: repeated-answers res
    go(i + 1, [...cur, nums[i]]);
    go(i + 1, cur);
  }
  go(0, []);
  return [...res];
};
