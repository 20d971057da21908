import java.util.HashMap;
import java.util.Map;

class Flip {
  static Map<String, Boolean> memo = new HashMap<>();

  static boolean wins(String row) {
    if (memo.containsKey(row)) {
      return memo.get(row); // @memo
    }
    int last = row.length() - 1; // @enter
    for (int i = 0; i < last; i++) {
      if (row.startsWith("++", i)) {
        var after = row.substring(0, i) + "--" + row.substring(i + 2);
        if (!wins(after)) { // @cutoff
          memo.put(row, true);
          return true; // @return.cutoff
        }
      }
    }
    memo.put(row, false);
    return false; // @return
  }

  public static void main(String[] args) {
    System.out.println(wins("+++++++++"));
  }
}
