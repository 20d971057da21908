import java.util.*;

class Parentheses {
  static int n = 3;
  static StringBuilder path = new StringBuilder();
  static List<String> results = new ArrayList<>();

  static boolean balanced() {
    int height = 0;
    for (int i = 0; i < path.length(); i++) {
      height += path.charAt(i) == '(' ? 1 : -1;
      if (height < 0) return false;
    }
    return height == 0;
  }

  static int extend(int place) { // @enter
    if (place == 2 * n) {
      if (!balanced()) {
        return 0; // @prune.unbalanced @return.prune
      }
      results.add(path.toString()); // @solution
      return 1; // @return.solution
    }
    int count = 0;
    for (char sign : "()".toCharArray()) {
      path.append(sign); // @choose
      count += extend(place + 1); // @choose
      path.setLength(path.length() - 1); // @undo
    }
    return count; // @return
  }

  public static void main(String[] args) {
    System.out.println(extend(0));
    results.forEach(System.out::println);
  }
}
