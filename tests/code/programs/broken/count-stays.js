// input: tiles = "AAB"
function num(tiles) {
  const cnt = {};
  for (const t of tiles) cnt[t] = (cnt[t] || 0) + 1;
  function go() {
    let n = 0;
    for (const c in cnt) {
      if (cnt[c] === 0) continue;
      cnt[c]--; // finds: not-undone cnt
      n += 1 + go();
    }
    return n;
  }
  return go();
}
