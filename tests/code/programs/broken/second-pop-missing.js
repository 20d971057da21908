// input: n = 2
var generateParenthesis = function(n) {
  const st = [], res = [];
  function go(o, c) {
    if (o === n && c === n) { res.push(st.join('')); return; }
    if (o < n) { st.push('('); go(o + 1, c); st.pop(); }
    if (c < o) { st.push(')'); go(o, c + 1); } // finds: not-undone st
  }
  go(0, 0);
  return res;
};
