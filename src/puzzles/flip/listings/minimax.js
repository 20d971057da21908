function wins(row) { // @enter
  for (let i = 0; i + 1 < row.length; i++) {
    if (row[i] === "+" && row[i + 1] === "+") {
      row[i] = row[i + 1] = "-"; // @choose
      const winning = !wins(row); // @choose
      row[i] = row[i + 1] = "+"; // @undo
      if (winning) { // @cutoff
        return true; // @return.cutoff
      }
    }
  }
  return false; // @return
}

console.log(wins([..."+++++++++"]));
