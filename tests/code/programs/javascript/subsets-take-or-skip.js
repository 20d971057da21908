// input: nums = [4,5,6]
class Solution {
  /**
   * @param {number[]} nums
   * @return {number[][]}
   */
  subsets(nums) {
    const res = [];
    this.dfs(nums, 0, [], res);
    return res;
  }

  dfs(nums, i, subset, res) {
    if (i >= nums.length) {
      res.push([...subset]);
      return;
    }
    subset.push(nums[i]);
    this.dfs(nums, i + 1, subset, res);
    subset.pop();
    this.dfs(nums, i + 1, subset, res);
  }
}
