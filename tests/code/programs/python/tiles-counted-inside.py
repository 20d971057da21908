# input: tiles = "AAB"
class Solution:
    def numTilePossibilities(self, tiles):
        left = Counter(tiles)
        def count():
            total = 0
            for letter in left:
                if left[letter] == 0:
                    continue
                left[letter] -= 1
                total += 1 + count()
                left[letter] += 1
            return total
        return count()
