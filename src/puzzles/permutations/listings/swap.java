import java.util.*;

class Permutations {
  static char[] letters = "aab".toCharArray();
  static List<String> results = new ArrayList<>();

  static void swap(int i, int j) {
    char held = letters[i];
    letters[i] = letters[j];
    letters[j] = held;
  }

  static int arrange(int place) { // @enter
    if (place == letters.length) {
      results.add(new String(letters)); // @solution
      return 1; // @return.solution
    }
    int count = 0;
    var tried = new HashSet<Character>();
    for (int i = place; i < letters.length; i++) {
      if (tried.contains(letters[i])) continue; // @prune.equal
      tried.add(letters[i]);
      swap(place, i); // @choose
      count += arrange(place + 1); // @choose
      swap(place, i); // @undo
    }
    return count; // @return
  }

  public static void main(String[] args) {
    System.out.println(arrange(0));
    results.forEach(System.out::println);
  }
}
