# input: state = "++++++"
class Solution:
    def canWin(self, state):
        row = list(state)
        def wins():
            for i in range(len(row) - 1):
                if row[i] == "+" and row[i + 1] == "+":
                    row[i] = row[i + 1] = "-"
                    other_wins = wins()
                    row[i] = row[i + 1] = "+"
                    if not other_wins:
                        return True
            return False
        return wins()
