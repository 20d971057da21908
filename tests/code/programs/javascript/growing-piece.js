// input: s = "aab"
var partition = function(s) {
  const res = [];
  const go = (i, parts, piece = "") => {
    if (i === s.length) res.push(parts);
    for (let j = i; j < s.length; j++) {
      piece += s[j];
      if (piece === [...piece].reverse().join("")) go(j + 1, [...parts, piece]);
    }
  };
  go(0, []);
  return res;
};
