import java.util.*;

class Queens {
  static int n = 5;
  static List<Integer> queens = new ArrayList<>();
  static List<List<Integer>> results =
      new ArrayList<>();

  static boolean clash() {
    for (int a = 0; a < n; a++) {
      for (int b = 0; b < a; b++) {
        int gap =
            Math.abs(queens.get(a) - queens.get(b));
        if (gap == 0 || gap == a - b) return true;
      }
    }
    return false;
  }

  static int place(int row) { // @enter
    if (row == n) {
      if (clash()) {
        return 0; // @prune.clash @return.prune
      }
      results.add(new ArrayList<>(queens)); // @solution
      return 1; // @return.solution
    }
    int count = 0;
    for (int col = 0; col < n; col++) {
      queens.add(col); // @choose
      count += place(row + 1); // @choose
      queens.remove(queens.size() - 1); // @undo
    }
    return count; // @return
  }

  public static void main(String[] args) {
    System.out.println(place(0));
    results.forEach(System.out::println);
  }
}
