// input: new Graph([[1,2],[0,2,3],[0,1,3],[1,2]]).colour(3)
function Graph(neighbours) {
  this.neighbours = neighbours;
  this.colours = neighbours.map(function () { return 0; });
}

Graph.prototype.colour = function (limit) {
  return this.paint(0, limit) ? this.colours : null;
};

Graph.prototype.paint = function (vertex, limit) {
  if (vertex === this.neighbours.length) return true;
  var colours = this.colours;
  next: for (var colour = 1; colour <= limit; colour++) {
    for (var k in this.neighbours[vertex]) {
      if (colours[this.neighbours[vertex][k]] === colour) continue next;
    }
    colours[vertex] = colour;
    if (this.paint(vertex + 1, limit)) return true;
    colours[vertex] = 0;
  }
  return false;
};
