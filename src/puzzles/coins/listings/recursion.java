class Coins {
  static final int[] COINS = {1, 5, 10, 25};

  static long ways(int kinds, int left) {
    int coin = COINS[kinds - 1]; // @enter
    if (left == 0) {
      return 1; // @solution @return.solution
    }
    long take, skip;
    if (coin > left) {
      take = 0; // @prune.large
    } else {
      take = ways(kinds, left - coin);
    }
    if (kinds == 1) {
      skip = 0; // @prune.last
    } else {
      skip = ways(kinds - 1, left);
    }
    return take + skip; // @return
  }

  public static void main(String[] args) {
    System.out.println(ways(COINS.length, 27));
  }
}
