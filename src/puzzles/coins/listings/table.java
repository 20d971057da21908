class Coins {
  static long count(int[] coins, int amount) {
    int kinds = coins.length;
    long[][] ways = new long[kinds + 1][amount + 1];
    ways[0][0] = 1;
    for (int i = 1; i <= kinds; i++) {
      int coin = coins[i - 1];
      for (int j = 0; j <= amount; j++) {
        long skip = ways[i - 1][j];
        if (coin > j) {
          ways[i][j] = skip; // @fill.copy
        } else {
          long take = ways[i][j - coin];
          ways[i][j] = skip + take; // @fill.add
        }
      }
    }
    return ways[kinds][amount];
  }

  public static void main(String[] args) {
    int[] coins = {1, 5, 10, 25};
    System.out.println(count(coins, 27));
  }
}
