// input: graph = [[1,2],[3],[3],[]]
function routes(graph) {
  const res = [], path = [0];
  function go(u) {
    if (u === graph.length - 1) res.push({ path, length: path.length }); // finds: not-copied path
    for (const v of graph[u]) { path.push(v); go(v); path.pop(); }
  }
  go(0);
  return res;
}
