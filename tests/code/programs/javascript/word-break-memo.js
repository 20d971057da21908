// input: s = "aaaaab", wordDict = ["a","aa","aaa"]
var wordBreak = function (s, wordDict, start = 0, memo = {}) {
  if (start === s.length) return true;
  if (start in memo) return memo[start];
  for (const word of wordDict) {
    if (s.startsWith(word, start) && wordBreak(s, wordDict, start + word.length, memo)) {
      return (memo[start] = true);
    }
  }
  return (memo[start] = false);
};
