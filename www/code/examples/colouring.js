function colourGraph(neighbours, colours) {
  const painted = neighbours.map(() => "");

  function fits(node, colour) {
    for (const other of neighbours[node]) {
      if (painted[other] === colour) return false;
    }
    return true;
  }

  function paint(node) {
    if (node === neighbours.length) return true;
    for (const colour of colours) {
      if (!fits(node, colour)) continue;
      painted[node] = colour;
      if (paint(node + 1)) return true;
      painted[node] = "";
    }
    return false;
  }

  return paint(0) ? painted : null;
}
