# input: nums = [1,17,8]
class Solution:
    def numSquarefulPerms(self, nums: List[int]) -> int:
        def fits(order):
            return all(isqrt(a + b) ** 2 == a + b for a, b in pairwise(order))

        def count(order, left):
            if not fits(order):
                return 0
            if not left:
                return 1
            return sum(count(order + [x], left - Counter([x])) for x in left)

        return count([], Counter(nums))
