# input: digits = "23"
def letterCombinations(digits):
    m = {"2": "abc", "3": "def"}
    res = []
    def go(i, cur):
        if i == len(digits):
            res.append(cur)
            return
        for ch in m[digits[i]]:
            cur += ch  # finds: not-undone cur
            go(i + 1, cur)
    go(0, "")
    return res
