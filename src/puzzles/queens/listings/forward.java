import java.util.*;

class Queens {
  static int n = 5;
  static List<Integer> queens =
      new ArrayList<>(Collections.nCopies(n, -1));
  static List<List<Integer>> results =
      new ArrayList<>();

  static boolean safe(int row, int col) {
    for (int r = 0; r < n; r++) {
      if (queens.get(r) < 0) continue;
      int gap = Math.abs(col - queens.get(r));
      if (gap == 0 || gap == Math.abs(row - r))
        return false;
    }
    return true;
  }

  static List<Integer> options(int row) {
    var cols = new ArrayList<Integer>();
    for (int col = 0; col < n; col++) {
      if (safe(row, col)) cols.add(col);
    }
    return cols;
  }

  static int tightest() {
    int best = queens.indexOf(-1);
    for (int r = best; r < n; r++) {
      if (queens.get(r) >= 0) continue;
      if (options(r).size() < options(best).size())
        best = r;
    }
    return best;
  }

  static int place(int left) { // @enter
    if (left == 0) {
      results.add(new ArrayList<>(queens)); // @solution
      return 1; // @return.solution
    }
    int row = tightest();
    if (options(row).isEmpty()) {
      return 0; // @prune.blocked @return.prune
    }
    int count = 0;
    for (int col : options(row)) {
      queens.set(row, col); // @choose
      count += place(left - 1); // @choose
      queens.set(row, -1); // @undo
    }
    return count; // @return
  }

  public static void main(String[] args) {
    System.out.println(place(n));
    results.forEach(System.out::println);
  }
}
