function wins(row) {
  const last = row.length - 1; // @enter
  for (let i = 0; i < last; i++) {
    if (row.startsWith("++", i)) {
      const after = `${row.slice(0, i)}--${row.slice(i + 2)}`;
      if (!wins(after)) {
        return true; // @cutoff @return.cutoff
      }
    }
  }
  return false; // @return
}

console.log(wins("+++++++++"));
