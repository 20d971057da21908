// input: nums = [1,2,3]
const permute = (nums) => {
  const out = []
  const go = (first) => {
    if (first === nums.length) return void out.push(nums.slice())
    for (let i = first; i < nums.length; i++) {
      ;[nums[first], nums[i]] = [nums[i], nums[first]]
      go(first + 1)
      ;[nums[first], nums[i]] = [nums[i], nums[first]]
    }
  }
  go(0)
  return out
}
export default permute
