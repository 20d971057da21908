# input: s = "aa", words = ["a"]
def can(s, words, seen=set()):  # finds: state-survives seen
    if not s:
        return True
    if s in seen:
        return False
    seen.add(s)
    return any(s.startswith(w) and can(s[len(w):], words) for w in words)
