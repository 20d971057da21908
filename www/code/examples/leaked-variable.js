function combinations(n, k) {
  const found = [];
  const path = [];

  function pick(start) {
    if (path.length === k) {
      found.push([...path]);
      return;
    }
    for (i = start; i <= n; i++) {
      path.push(i);
      pick(i + 1);
      path.pop();
    }
  }

  pick(1);
  return found;
}
