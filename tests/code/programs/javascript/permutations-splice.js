// input: nums = [1,2,3]
function permute(nums, current = [], all = []) {
  if (!nums.length) all.push([...current]);
  for (let i = 0; i < nums.length; i++) {
    const [taken] = nums.splice(i, 1);
    current.push(taken);
    permute(nums, current, all);
    current.pop();
    nums.splice(i, 0, taken);
  }
  return all;
}
module.exports = permute;
