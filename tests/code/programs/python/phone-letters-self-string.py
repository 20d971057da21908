# input: digits = "23"
class Solution:
    KEYS = ("", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz")

    def letterCombinations(self, digits: str) -> List[str]:
        self.words = []
        self.word = ""
        if digits:
            self.spell(digits, 0)
        return self.words

    def spell(self, digits, index):
        if index == len(digits):
            self.words.append(self.word)
            return
        for letter in self.KEYS[int(digits[index])]:
            self.word += letter
            self.spell(digits, index + 1)
            self.word = self.word[:-1]
