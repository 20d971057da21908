class Main {
    static int arrange(char[] letters, boolean[] used, String path) { // @enter
        if (path.length() == letters.length) {
            System.out.println(path); // @solution
            return 1; // @return.solution
        }
        int count = 0;
        for (int i = 0; i < letters.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            count += arrange(letters, used, path + letters[i]);
            used[i] = false;
        }
        return count; // @return
    }

    public static void main(String[] args) {
        char[] letters = "aab".toCharArray();
        boolean[] used = new boolean[letters.length];
        System.out.println(arrange(letters, used, ""));
    }
}
