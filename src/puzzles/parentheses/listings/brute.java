class Main {
    static int extend(int n, String text) { // @enter
        if (text.length() == 2 * n) {
            if (!isBalanced(text)) {
                return 0; // @prune.unbalanced @return.prune
            }
            System.out.println(text); // @solution
            return 1; // @return.solution
        }
        int count = extend(n, text + "(");
        count += extend(n, text + ")");
        return count; // @return
    }

    static boolean isBalanced(String text) {
        int height = 0;
        for (char sign : text.toCharArray()) {
            height += sign == '(' ? 1 : -1;
            if (height < 0) return false;
        }
        return height == 0;
    }

    public static void main(String[] args) {
        System.out.println(extend(3, ""));
    }
}
