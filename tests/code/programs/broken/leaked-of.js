// input: nums = [1,2,3]
var permute = function(nums) {
  const res = [], used = new Set();
  function go() {
    if (used.size === nums.length) { res.push([...used]); return; }
    for (x of nums) { // finds: leaked-variable x
      if (used.has(x)) continue;
      used.add(x);
      go();
      used.delete(x);
    }
  }
  go();
  return res;
};
