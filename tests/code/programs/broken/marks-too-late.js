// input: adj = [[1],[0,2],[1]]
function reach(adj) {
  const seen = new Set();
  function go(u) {
    for (const v of adj[u]) if (!seen.has(v)) go(v); // finds: no-progress go
    seen.add(u);
  }
  go(0);
  return seen.size;
}
