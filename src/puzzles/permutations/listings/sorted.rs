fn arrange(letters: &[char], used: &mut [bool], path: &str) -> u64 {
    let is_full = path.chars().count() == letters.len(); // @enter
    if is_full {
        println!("{path}"); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    for (i, &letter) in letters.iter().enumerate() {
        if used[i] {
            continue;
        }
        if i > 0 && letter == letters[i - 1] && !used[i - 1] {
            continue; // @prune.equal
        }
        used[i] = true;
        count += arrange(letters, used, &format!("{path}{letter}"));
        used[i] = false;
    }
    count // @return
}

fn main() {
    let mut letters: Vec<char> = "aab".chars().collect();
    letters.sort();
    let mut used = vec![false; letters.len()];
    println!("{}", arrange(&letters, &mut used, ""));
}
