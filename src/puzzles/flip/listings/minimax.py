def wins(row):  # @enter
    for i in range(len(row) - 1):
        if row[i : i + 2] == "++":
            after = row[:i] + "--" + row[i + 2 :]
            if not wins(after):  # @cutoff
                return True  # @return.cutoff
    return False  # @return


print(wins("+++++++++"))
