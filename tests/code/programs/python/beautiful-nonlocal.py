# input: n = 4
class Solution:
    def countArrangement(self, n: int) -> int:
        count = 0
        mask = 0

        def fill(position):
            nonlocal count, mask
            if position > n:
                count += 1
                return
            for x in range(1, n + 1):
                if not mask >> x & 1 and (x % position == 0 or position % x == 0):
                    mask ^= 1 << x
                    fill(position + 1)
                    mask ^= 1 << x

        fill(1)
        return count
