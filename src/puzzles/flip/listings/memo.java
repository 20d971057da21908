import java.util.*;

class Flip {
  static Map<String, Boolean> memo =
      new HashMap<>();

  static boolean wins(char[] row) {
    String key = new String(row);
    if (memo.containsKey(key)) {
      return memo.get(key); // @memo
    }
    int last = row.length - 1; // @enter
    for (int i = 0; i < last; i++) {
      if (row[i] == '+' && row[i + 1] == '+') {
        row[i] = row[i + 1] = '-'; // @choose
        boolean winning = !wins(row); // @choose
        row[i] = row[i + 1] = '+'; // @undo
        if (winning) { // @cutoff
          memo.put(key, true);
          return true; // @return.cutoff
        }
      }
    }
    memo.put(key, false);
    return false; // @return
  }

  public static void main(String[] args) {
    char[] row = "+++++++++".toCharArray();
    System.out.println(wins(row));
  }
}
