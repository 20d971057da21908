class Coins {
  static int[] coins = {1, 5, 10, 25};
  static int amount = 27;

  static long ways(int kinds, int left) { // @enter
    if (left == 0) {
      return 1; // @solution @return.solution
    }
    int[] take = {kinds, left - coins[kinds - 1]};
    int[] skip = {kinds - 1, left};
    long count = 0;
    for (int[] next : new int[][] {take, skip}) {
      int usable = next[0], rest = next[1];
      if (rest < 0) continue; // @prune.large
      if (usable == 0) continue; // @prune.last
      count += ways(usable, rest); // @choose
    }
    return count; // @return
  }

  public static void main(String[] args) {
    System.out.println(ways(coins.length, amount));
  }
}
