class Queens {
    static int n = 5;
    static int[] queens = new int[n];

    static boolean clash() {
        for (int a = 0; a < n; a++) {
            for (int b = 0; b < a; b++) {
                int gap = Math.abs(queens[a] - queens[b]);
                if (gap == 0 || gap == a - b) return true;
            }
        }
        return false;
    }

    static int place(int row) { // @enter
        if (row == n) {
            if (clash()) {
                return 0; // @prune.clash @return.prune
            }
            return 1; // @solution @return.solution
        }
        int count = 0;
        for (int col = 0; col < n; col++) {
            queens[row] = col;
            count += place(row + 1);
        }
        return count; // @return
    }

    public static void main(String[] args) {
        System.out.println(place(0));
    }
}
