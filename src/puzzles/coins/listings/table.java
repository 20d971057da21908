class Coins {
  static long count(int[] coins, int amount) {
    long[][] ways = new long[coins.length + 1][amount + 1];
    ways[0][0] = 1;
    for (int i = 1; i <= coins.length; i++) {
      int coin = coins[i - 1];
      for (int j = 0; j <= amount; j++) {
        if (coin > j) {
          ways[i][j] = ways[i - 1][j]; // @fill.copy
        } else {
          ways[i][j] = ways[i - 1][j] + ways[i][j - coin]; // @fill.add
        }
      }
    }
    return ways[coins.length][amount];
  }

  public static void main(String[] args) {
    System.out.println(count(new int[] {1, 5, 10, 25}, 27));
  }
}
