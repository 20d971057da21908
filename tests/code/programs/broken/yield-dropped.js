// input: n = 2
function* bits(n, cur = "") {
  if (cur.length === n) { yield cur; return; }
  for (const b of "01") bits(n, cur + b); // finds: result-dropped bits
}
