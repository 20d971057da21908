// input: nums = [1,2,3]
var subsets = function (nums) {
  const result = [];
  const path = [];
  function walk(start) {
    result.push(path.slice());
    nums.slice(start).forEach((x, offset) => {
      path.push(x);
      walk(start + offset + 1);
      path.pop();
    });
  }
  walk(0);
  return result;
};
