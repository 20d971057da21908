// input: s = "ab"
function perms(s, cur = "") {
  if (!s) return [cur];
  const out = [];
  for (let i = 0; i < s.length; i++) {
    out.concat(perms(s.slice(0, i) + s.slice(i + 1), cur + s[i])); // finds: result-dropped perms
  }
  return out;
}
