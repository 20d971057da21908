# input: s = "2[a3[b]]2[cd]e"
class Solution:
    def decodeString(self, s):
        self.at = 0
        def read():
            text, count = "", 0
            while self.at < len(s):
                letter = s[self.at]
                self.at += 1
                if letter.isdigit():
                    count = count * 10 + int(letter)
                elif letter == "[":
                    text += count * read()
                    count = 0
                elif letter == "]":
                    break
                else:
                    text += letter
            return text
        return read()
