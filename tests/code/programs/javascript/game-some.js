// input: s = "+++++"
function canWin(s) {
  if ([...s].some((_, i) => { if (s.startsWith("++", i)) return !canWin(s.slice(0, i) + "--" + s.slice(i + 2)); })) return true;
  return false;
}
