import java.util.*;

class Queens {
  static int n = 5;
  static List<Integer> queens = new ArrayList<>();
  static Set<Integer> columns = new HashSet<>();
  static Set<Integer> falling = new HashSet<>();
  static Set<Integer> rising = new HashSet<>();
  static List<List<Integer>> results =
      new ArrayList<>();

  static int place(int row) { // @enter
    if (row == n) {
      results.add(new ArrayList<>(queens)); // @solution
      return 1; // @return.solution
    }
    int count = 0;
    for (int col = 0; col < n; col++) {
      int down = row - col, up = row + col;
      if (columns.contains(col)) continue; // @prune.column
      if (falling.contains(down)
          || rising.contains(up)) continue; // @prune.diagonal
      queens.add(col); // @choose
      columns.add(col); // @choose
      falling.add(down); // @choose
      rising.add(up); // @choose
      count += place(row + 1); // @choose
      queens.remove(queens.size() - 1); // @undo
      columns.remove(col); // @undo
      falling.remove(down); // @undo
      rising.remove(up); // @undo
    }
    return count; // @return
  }

  public static void main(String[] args) {
    System.out.println(place(0));
    results.forEach(System.out::println);
  }
}
