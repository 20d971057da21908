# input: cookies = [8,15,10,20,8], k = 2
class Solution:
    def distributeCookies(self, cookies: List[int], k: int) -> int:
        best = inf
        shares = [0] * k

        def give(i):
            nonlocal best
            if max(shares) >= best:
                return
            if i == len(cookies):
                best = max(shares)
                return
            for child in range(k):
                shares[child] += cookies[i]
                give(i + 1)
                shares[child] -= cookies[i]
                if shares[child] == 0:
                    break

        give(0)
        return best
