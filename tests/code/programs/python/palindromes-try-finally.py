# input: s = "aab"
def is_palindrome(text):
    return text == text[::-1]


def partition(s):
    parts, splits = [], []

    def cut(start):
        if start == len(s):
            splits.append(parts[:])
            return
        for end in range(start + 1, len(s) + 1):
            if is_palindrome(piece := s[start:end]):
                parts.append(piece)
                try:
                    cut(end)
                finally:
                    parts.pop()

    cut(0)
    return splits
