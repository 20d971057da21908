// input: adj = [[1,2],[0,2,3],[0,1,3],[]]
function paths(adj) {
  const res = [], seen = new Set();
  function go(u, path) {
    if (u === 3) { res.push(path); return; }
    seen.add(u); // finds: not-undone seen
    for (const v of adj[u]) if (!seen.has(v)) go(v, [...path, v]);
  }
  go(0, [0]);
  return res;
}
