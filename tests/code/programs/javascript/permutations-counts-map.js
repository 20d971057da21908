// input: nums = [1,1,2,2]
var permuteUnique = function (nums) {
  const counts = new Map();
  for (const x of nums) counts.set(x, (counts.get(x) || 0) + 1);
  const answers = [];
  const path = [];
  const dfs = () => {
    if (path.length === nums.length) {
      answers.push([...path]);
      return;
    }
    for (const [x, left] of counts) {
      if (left === 0) continue;
      counts.set(x, left - 1);
      path.push(x);
      dfs();
      path.pop();
      counts.set(x, left);
    }
  };
  dfs();
  return answers;
};
