//! Recordings written by hand, as a recorder would write them.

pub const NULL: i32 = -1;

pub struct Writer(pub Vec<i32>);

impl Writer {
    pub fn new() -> Self {
        Self(vec![0x5254_5243, 1])
    }

    pub fn event(&mut self, op: i32, index: i32, operands: &[i32]) {
        self.0.push(op + 32 * index);
        self.0.extend(operands);
    }

    pub fn function(&mut self, flags: i32, name: &str, parameters: &[i32]) {
        self.event(
            10,
            flags,
            &[text(name), vec![1, parameters.len() as i32], parameters.to_vec()].concat(),
        );
    }

    pub fn variable(&mut self, flags: i32, name: &str, owner: i32) {
        self.event(11, flags, &[text(name), vec![1, owner]].concat());
    }

    /// Each term is a variable, and the variables that index it.
    pub fn site(&mut self, flags: i32, line: i32, inside: i32, terms: &[&[i32]]) {
        self.event(12, flags, &[vec![line, inside], text("…"), vec![terms.len() as i32]].concat());
        for term in terms {
            self.0.extend(text("term"));
            self.0.extend([term[0], term.len() as i32 - 1]);
            self.0.extend(term[1..].iter().flat_map(|&key| [key, 0]));
        }
    }
}

pub fn text(text: &str) -> Vec<i32> {
    [text.chars().count() as i32]
        .into_iter()
        .chain(text.chars().map(|letter| letter as i32))
        .collect()
}

pub fn packed(integers: &[i32]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &integer in integers {
        let mut rest = ((integer << 1) ^ (integer >> 31)) as u32;
        while rest > 0x7f {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    bytes
}

/// ```python
/// def place():
///     if len(path) == n:
///         found.append(path[:])
///         return
///     for x in range(n):
///         if x in path: continue
///         path.append(x)
///         place()
///         path.pop()
/// ```
pub struct Orders {
    pub writer: Writer,
    n: i32,
    path: Vec<i32>,
    things: i32,
}

impl Orders {
    const PATH: i32 = 1;
    const FOUND: i32 = 3;

    pub fn recorded(n: i32) -> Vec<i32> {
        let mut orders = Self { writer: Writer::new(), n, path: Vec::new(), things: 2 };
        let writer = &mut orders.writer;
        writer.function(0, "", &[]);
        writer.function(0, "place", &[]);
        for (name, owner) in [("path", 0), ("found", 0), ("x", 1)] {
            writer.variable(0, name, owner);
        }
        let [path, found, x]: [&[i32]; 3] = [&[0], &[1], &[2]];
        let sites: [(i32, i32, i32, &[&[i32]]); 11] = [
            (0, 10, -1, &[path]),
            (0, 10, -1, &[found]),
            (0, 2, -1, &[path]),
            (0, 3, -1, &[found, path]),
            (8, 4, -1, &[]),
            (0, 5, -1, &[x]),
            (0, 6, 5, &[x, path]),
            (0, 7, 5, &[path, x]),
            (2, 8, 5, &[]),
            (0, 9, 5, &[path]),
            (8, 9, -1, &[]),
        ];
        sites
            .into_iter()
            .for_each(|(flags, line, inside, terms)| writer.site(flags, line, inside, terms));
        for (site, list) in [(0, Self::PATH), (1, Self::FOUND)] {
            writer.event(4, 0, &[]);
            writer.event(23, site, &[list]);
        }
        orders.place();
        orders.writer.event(31, 1, &[vec![Self::FOUND], text("[]")].concat());
        orders.writer.0
    }

    fn place(&mut self) {
        let is_whole = self.path.len() as i32 == self.n;
        self.writer.event(14, 1, &[]);
        self.writer.event(21 + i32::from(is_whole), 2, &[]);
        if is_whole {
            self.writer.event(4, self.n, &self.path);
            self.writer.event(27, 3, &[Self::FOUND, 2 * self.things + 1]);
            self.things += 1;
            return self.writer.event(15, 4, &[NULL]);
        }
        for x in (0..self.n).map(|x| 2 * x) {
            self.writer.event(20, 5, &[x]);
            self.writer.event(21 + i32::from(self.path.contains(&x)), 6, &[]);
            if !self.path.contains(&x) {
                self.path.push(x);
                self.writer.event(27, 7, &[Self::PATH, x]);
                self.writer.event(13, 8, &[]);
                self.place();
                self.path.pop();
                self.writer.event(28, 9, &[Self::PATH]);
            }
        }
        self.writer.event(15, 10, &[NULL]);
    }
}
