# input:
def printSubsequence(s, output):
    if len(s) == 0:
        print(output)
        return
    printSubsequence(s[1:], output + s[0])
    printSubsequence(s[1:], output)
printSubsequence("aab", "")
