# input: list(arrangements("abc"))
def arrangements(letters):
    if len(letters) <= 1:
        yield letters
        return
    for i, letter in enumerate(letters):
        for rest in arrangements(letters[:i] + letters[i + 1 :]):
            yield letter + rest
