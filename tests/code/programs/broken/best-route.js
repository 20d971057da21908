// input: d = [[0,1,5],[1,0,2],[5,2,0]]
function tsp(d) {
  let best = Infinity, route;
  const path = [0];
  function go(cost) {
    if (path.length === d.length) {
      if (cost < best) { best = cost; route = path; } // finds: not-copied path
      return;
    }
    for (let c = 1; c < d.length; c++) {
      if (path.includes(c)) continue;
      const step = d[path.at(-1)][c];
      path.push(c); go(cost + step); path.pop();
    }
  }
  go(0);
  return route;
}
