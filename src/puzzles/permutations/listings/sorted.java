import java.util.*;

class Permutations {
  static char[] letters = "aab".toCharArray();
  static boolean[] used =
      new boolean[letters.length];
  static List<Character> path = new ArrayList<>();
  static List<List<Character>> results =
      new ArrayList<>();

  static int arrange(int place) { // @enter
    if (place == letters.length) {
      results.add(new ArrayList<>(path)); // @solution
      return 1; // @return.solution
    }
    int count = 0;
    for (int i = 0; i < letters.length; i++) {
      if (used[i]) continue;
      boolean twin =
          i > 0 && letters[i] == letters[i - 1];
      if (twin && !used[i - 1]) continue; // @prune.equal
      used[i] = true; // @choose
      path.add(letters[i]); // @choose
      count += arrange(place + 1); // @choose
      path.remove(path.size() - 1); // @undo
      used[i] = false; // @undo
    }
    return count; // @return
  }

  public static void main(String[] args) {
    Arrays.sort(letters);
    System.out.println(arrange(0));
    results.forEach(System.out::println);
  }
}
