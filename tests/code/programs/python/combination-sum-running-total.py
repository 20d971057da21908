# input: k = 3, n = 9
class Solution:
    def __init__(self):
        self.result = []
        self.path = []
        self.total = 0

    def combinationSum3(self, k: int, n: int) -> List[List[int]]:
        self.search(k, n, 1)
        return self.result

    def search(self, k, n, start):
        if self.total > n:
            return
        if len(self.path) == k:
            if self.total == n:
                self.result.append(self.path[:])
            return
        for digit in range(start, 10):
            self.total += digit
            self.path.append(digit)
            self.search(k, n, digit + 1)
            self.path.pop()
            self.total -= digit
