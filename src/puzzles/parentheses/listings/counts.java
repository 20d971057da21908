import java.util.*;

class Parentheses {
  static int n = 3;
  static StringBuilder path = new StringBuilder();
  static List<String> results = new ArrayList<>();

  static int extend(int opens, int closes) { // @enter
    if (opens + closes == 2 * n) {
      results.add(path.toString()); // @solution
      return 1; // @return.solution
    }
    int count = 0;
    for (char sign : "()".toCharArray()) {
      if (sign == '(' && opens == n) continue; // @prune.open
      if (sign == ')' && closes == opens) continue; // @prune.close
      int up = sign == '(' ? 1 : 0, down = 1 - up;
      path.append(sign); // @choose
      count += extend(opens + up, closes + down); // @choose
      path.setLength(path.length() - 1); // @undo
    }
    return count; // @return
  }

  public static void main(String[] args) {
    System.out.println(extend(0, 0));
    results.forEach(System.out::println);
  }
}
