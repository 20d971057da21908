# input: s = "aab"
def distinct(s):
    found = []
    def build(done, rest):
        if not rest:
            found.append(done)
            return True
        for i in range(len(rest)):
            build(done + rest[i], rest[:i] + rest[i + 1 :])
    build("", s)
    return sorted(set(found))
