memo = {}

def wins(row):
    key = "".join(row)
    if key in memo:
        return memo[key]  # @memo
    last = len(row) - 1  # @enter
    for i in range(last):
        if row[i] == row[i + 1] == "+":
            row[i] = row[i + 1] = "-"  # @choose
            winning = not wins(row)  # @choose
            row[i] = row[i + 1] = "+"  # @undo
            if winning:  # @cutoff
                memo[key] = True
                return True  # @return.cutoff
    memo[key] = False
    return False  # @return

print(wins(list("+++++++++")))
