class Flip {
  static boolean wins(String row) { // @enter
    for (int i = 0; i + 1 < row.length(); i++) {
      if (row.startsWith("++", i)) {
        var after = row.substring(0, i) + "--" + row.substring(i + 2);
        if (!wins(after)) { // @cutoff
          return true; // @return.cutoff
        }
      }
    }
    return false; // @return
  }

  public static void main(String[] args) {
    System.out.println(wins("+++++++++"));
  }
}
