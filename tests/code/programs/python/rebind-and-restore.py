# input: digits = "23"
def letterCombinations(digits):
    m = {"2": "abc", "3": "def"}
    res = []
    def go(i, cur):
        if i == len(digits):
            res.append(cur)
            return
        for ch in m[digits[i]]:
            cur = cur + [ch]
            go(i + 1, cur)
            cur = cur[:-1]
    go(0, [])
    return res
