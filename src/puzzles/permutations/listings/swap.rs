use std::collections::HashSet;

fn arrange(letters: &mut [char], place: usize) -> u64 {
    let is_full = place == letters.len(); // @enter
    if is_full {
        println!("{}", String::from_iter(&*letters)); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    let mut tried = HashSet::new();
    for i in place..letters.len() {
        if !tried.insert(letters[i]) {
            continue; // @prune.equal
        }
        letters.swap(place, i);
        count += arrange(letters, place + 1);
        letters.swap(place, i);
    }
    count // @return
}

fn main() {
    let mut letters: Vec<char> = "aab".chars().collect();
    println!("{}", arrange(&mut letters, 0));
}
