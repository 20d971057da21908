# input: cards = [4,1,8,7]
class Solution:
    def judgePoint24(self, cards):
        if len(cards) == 1:
            return abs(cards[0] - 24) < 1e-6
        for i in range(len(cards)):
            for j in range(i + 1, len(cards)):
                rest = [cards[k] for k in range(len(cards)) if k != i and k != j]
                a, b = cards[i], cards[j]
                for value in (a * b, abs(a - b)):
                    rest.append(value)
                    if self.judgePoint24(rest):
                        return True
                    rest.pop()
        return False
