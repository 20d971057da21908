class Queens {
    static int n = 5;
    static boolean[] columns = new boolean[n];
    static boolean[] falling = new boolean[2 * n];
    static boolean[] rising = new boolean[2 * n];

    static int place(int row) { // @enter
        if (row == n) {
            return 1; // @solution @return.solution
        }
        int count = 0;
        for (int col = 0; col < n; col++) {
            int down = row - col + n, up = row + col;
            if (columns[col]) {
                continue; // @prune.column
            }
            if (falling[down] || rising[up]) {
                continue; // @prune.diagonal
            }
            columns[col] = falling[down] = rising[up] = true;
            count += place(row + 1);
            columns[col] = falling[down] = rising[up] = false;
        }
        return count; // @return
    }

    public static void main(String[] args) {
        System.out.println(place(0));
    }
}
