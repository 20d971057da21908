class Flip {
  static boolean wins(char[] row) { // @enter
    for (int i = 0; i + 1 < row.length; i++) {
      if (row[i] == '+' && row[i + 1] == '+') {
        row[i] = row[i + 1] = '-'; // @choose
        boolean winning = !wins(row); // @choose
        row[i] = row[i + 1] = '+'; // @undo
        if (winning) { // @cutoff
          return true; // @return.cutoff
        }
      }
    }
    return false; // @return
  }

  public static void main(String[] args) {
    char[] row = "+++++++++".toCharArray();
    System.out.println(wins(row));
  }
}
