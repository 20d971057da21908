from functools import cache


def word_break(s, words):
    @cache
    def can_split(rest):
        if rest == "":
            return True
        for word in words:
            if not rest.startswith(word):
                continue
            if can_split(rest[len(word):]):
                return True
        return False

    return can_split(s)
