memo = {}


def wins(row):
    if row in memo:
        return memo[row]  # @memo
    last = len(row) - 1  # @enter
    for i in range(last):
        if row[i : i + 2] == "++":
            after = row[:i] + "--" + row[i + 2 :]
            if not wins(after):  # @cutoff
                memo[row] = True
                return True  # @return.cutoff
    memo[row] = False
    return False  # @return


print(wins("+++++++++"))
