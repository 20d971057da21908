// input: n = 5
class Queens {
  #count = 0;
  #columns = new Uint8Array(16);
  #diagonals = {};

  constructor(n) {
    this.n = n;
  }

  count() {
    this.#place(0);
    return this.#count;
  }

  #place(row) {
    if (row === this.n) {
      this.#count += 1;
      return;
    }
    for (let col = 0; col < this.n; col++) {
      const down = `d${row - col}`;
      const up = `u${row + col}`;
      if (this.#columns[col] || down in this.#diagonals || up in this.#diagonals) continue;
      this.#columns[col] = 1;
      this.#diagonals[down] = this.#diagonals[up] = true;
      this.#place(row + 1);
      this.#columns[col] = 0;
      delete this.#diagonals[down];
      delete this.#diagonals[up];
    }
  }
}
