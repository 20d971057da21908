// input: s = "aabb"
const isPalindrome = (s) => s === [...s].reverse().join("");

var partition = function (s) {
  const res = [];
  const parts = [];
  const cut = (from) => {
    if (from >= s.length) {
      res.push([...parts]);
      return;
    }
    for (let to = from + 1; to <= s.length; to++) {
      const piece = s.substring(from, to);
      if (!isPalindrome(piece)) continue;
      parts.push(piece);
      try {
        cut(to);
      } finally {
        parts.pop();
      }
    }
  };
  cut(0);
  return res;
};
