def wins(row):  # @enter
    for i in range(len(row) - 1):
        if row[i] == row[i + 1] == "+":
            row[i] = row[i + 1] = "-"  # @choose
            winning = not wins(row)  # @choose
            row[i] = row[i + 1] = "+"  # @undo
            if winning:  # @cutoff
                return True  # @return.cutoff
    return False  # @return

print(wins(list("+++++++++")))
