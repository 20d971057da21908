// input: 输入：nums = [1,2,2]
// 解法一：位运算
var subsetsWithDup = function (nums) {
  return "not this one";
};

// 解法二：回溯
var subsetsWithDup = function (nums) {
  let 结果 = [];
  let 路径 = [];
  nums.sort((a, b) => a - b);
  function 回溯(起点) {
    结果.push([...路径]);
    for (let i = 起点; i < nums.length; i++) {
      if (i > 起点 && nums[i] === nums[i - 1]) continue; // 同层去重
      路径.push(nums[i]);
      回溯(i + 1);
      路径.pop();
    }
  }
  回溯(0);
  return 结果;
};
