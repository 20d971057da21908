class Main {
    static int extend(int n, String text, int opens, int closes) { // @enter
        if (text.length() == 2 * n) {
            System.out.println(text); // @solution
            return 1; // @return.solution
        }
        int count = 0;
        for (char sign : "()".toCharArray()) {
            if (sign == '(') {
                if (opens == n) {
                    continue; // @prune.open
                }
                count += extend(n, text + sign, opens + 1, closes);
            } else {
                if (closes == opens) {
                    continue; // @prune.close
                }
                count += extend(n, text + sign, opens, closes + 1);
            }
        }
        return count; // @return
    }

    public static void main(String[] args) {
        System.out.println(extend(3, "", 0, 0));
    }
}
