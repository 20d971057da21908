// input: nums = [1,2,3]
var subsets = function(nums) {
  const res = [], path = [];
  function go(s) {
    res.push([...path]);
    for (i = s; i < nums.length; i++) { // finds: leaked-variable i
      path.push(nums[i]);
      go(i + 1);
      path.pop();
    }
  }
  go(0);
  return res;
};
