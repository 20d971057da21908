// input: nums = [1,1,2]
var permuteUnique = function(nums) {
  nums.sort((a, b) => a - b);
  const res = [];
  const go = (a, i) => {
    if (i === a.length - 1) { res.push(a); return; }
    for (let k = i; k < a.length; k++) {
      if (k !== i && a[i] === a[k]) continue;
      [a[i], a[k]] = [a[k], a[i]];
      go([...a], i + 1);
    }
  };
  go(nums, 0);
  return res;
};
