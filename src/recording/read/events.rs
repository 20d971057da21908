//! Bytes to events. Declarations go into the [`Program`], and the rest are handed on.

use crate::recording::heap::{Val, character};
use crate::recording::program::{Function, Key, NOWHERE, Program, Site, Term, Variable};
use serde::Serialize;

const MAGIC: i32 = 0x5254_5243;
const VERSION: i32 = 1;

/// The events' limit, and room for the marks that close a recording.
const MOST_INTEGERS: usize = 1 << 25;
/// Of functions, variables or sites.
const MOST_DECLARED: usize = 20_000;
/// Of parameters, of a site's terms or a term's keys, and of loops in loops.
const MOST_PARTS: usize = 255;

/// Why bytes cannot be opened as a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RecordingFault {
    /// They do not open as one.
    NotARecording,
    /// They are in another version of the format.
    RecordingVersion {
        /// Which.
        found: i32,
    },
    /// They break the format's rules.
    DamagedRecording {
        /// The place of a byte near the fault.
        offset: usize,
    },
}

/// What keeps an event from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The bytes end here, which is no fault.
    Cut,
    /// There is more than we keep.
    Full,
    Damaged,
}

pub type Read<T> = Result<T, Halt>;

pub fn require(condition: bool) -> Read<()> {
    if condition { Ok(()) } else { Err(Halt::Damaged) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Op {
    String, Number, Other, Tuple, List, Set, Map, Object, Fill, Program, Function, Variable, Site,
    At, Call, Return, Throw, Yield, Resume, Hit, Turn, False, True, Bind, Default, Put, Drop, Push,
    Pop, Splice, Print, Mark,
}

#[rustfmt::skip]
const OPS: [Op; 32] = {
    use Op::*;
    [
        String, Number, Other, Tuple, List, Set, Map, Object, Fill, Program, Function, Variable, Site,
        At, Call, Return, Throw, Yield, Resume, Hit, Turn, False, True, Bind, Default, Put, Drop, Push,
        Pop, Splice, Print, Mark,
    ]
};

pub struct Events<'a> {
    bytes: &'a [u8],
    offset: usize,
    integers: usize,
    pub program: Program,
    /// Those of the latest event, without the lengths of texts and lists.
    pub operands: Vec<i32>,
    /// The texts of the latest mark.
    pub texts: Vec<String>,
}

impl<'a> Events<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, RecordingFault> {
        let program = Program { sites: vec![Site::default()], ..Program::default() };
        let (operands, texts) = (Vec::new(), Vec::new());
        let mut events = Self { bytes, offset: 0, integers: 0, program, operands, texts };
        match (events.integer(), events.integer()) {
            (Ok(MAGIC), Ok(VERSION)) => Ok(events),
            (Ok(MAGIC), Ok(found)) => Err(RecordingFault::RecordingVersion { found }),
            _ => Err(RecordingFault::NotARecording),
        }
    }

    pub fn damage(&self) -> RecordingFault {
        RecordingFault::DamagedRecording { offset: self.offset }
    }

    /// The next event, and its index. If that is a function or a site, it has been declared, and
    /// is given as its id.
    pub fn next(&mut self) -> Read<(Op, usize)> {
        let head = self.natural()?;
        let (op, mut index) = (OPS[head % OPS.len()], head / OPS.len());
        self.operands.clear();
        let count = match op {
            Op::String | Op::Number | Op::Other => self.natural()?,
            Op::Tuple | Op::List | Op::Set => index,
            Op::Map | Op::Object => 2 * index,
            Op::Fill => 1 + index,
            Op::Program | Op::Function | Op::Variable | Op::Site => {
                self.declare(op, index).map(|()| 0)?
            }
            Op::Call | Op::Hit => {
                let function = self.program.functions.get(index).filter(|_| index > 0);
                function.ok_or(Halt::Damaged)?.parameters.len() + usize::from(op == Op::Hit)
            }
            Op::Throw => 0,
            Op::Resume => 1,
            Op::Mark => self.mark(index)?,
            _ => {
                index += 1;
                self.count_at_site(op, index)?
            }
        };
        self.take(count)?;
        Ok((op, index))
    }

    fn count_at_site(&mut self, op: Op, site: usize) -> Read<usize> {
        let terms = self.program.sites.get(site).ok_or(Halt::Damaged)?.terms.len();
        Ok(match op {
            Op::Turn => terms,
            Op::Bind | Op::Default => require(terms > 0).map(|()| 1)?,
            Op::Return | Op::Yield | Op::Pop => 1,
            Op::Drop | Op::Push => 2,
            Op::Put => 3,
            Op::Splice => self.take(3).and_then(|()| self.natural())?,
            Op::Print => self.natural()?,
            _ => 0,
        })
    }

    /// Reads a mark's texts, and says how many integers follow them.
    fn mark(&mut self, kind: usize) -> Read<usize> {
        let shapes = [(0, 0, 0), (1, 1, 0), (0, 1, 0), (0, 2, 1)];
        let &(before, texts, after) = shapes.get(kind).ok_or(Halt::Damaged)?;
        self.take(before)?;
        self.texts = (0..texts).map(|_| self.text()).collect::<Read<_>>()?;
        Ok(after)
    }

    fn declare(&mut self, op: Op, flags: usize) -> Read<()> {
        let flag = |bit: usize| flags & bit != 0;
        match op {
            Op::Function => {
                let (name, line) = (self.text()?, self.line()?);
                let parameters = self.several(|events| events.id(MOST_DECLARED))?;
                let (is_callback, is_generator) = (flag(1), flag(2));
                let function = Function { name, line, parameters, is_callback, is_generator };
                self.program.functions.push(function);
            }
            Op::Variable => {
                let variable = Variable {
                    name: self.text()?,
                    line: self.line()?,
                    owner: self.id(self.program.functions.len())?,
                    is_receiver: flag(1),
                    is_undeclared: flag(2),
                    is_class_attribute: flag(4),
                };
                self.program.variables.push(variable);
            }
            Op::Site => {
                let line = self.line()?;
                let inside =
                    u16::try_from(self.integer()?.wrapping_add(1)).or(Err(Halt::Damaged))?;
                require(usize::from(inside) < self.program.sites.len())?;
                require(inside == NOWHERE || self.program.loops_around(inside).count() < 32)?;
                let site = Site {
                    line,
                    inside,
                    source: self.text()?,
                    terms: self.several(Self::term)?,
                    continues: flag(1),
                    discards_result: flag(2),
                    is_constant: flag(4 | 8),
                    is_bare: flag(8),
                };
                self.program.sites.push(site);
            }
            _ => {
                let texts = (self.text()?, self.text()?, self.text()?);
                (self.program.language, self.program.source, self.program.input) = texts;
            }
        }
        let Program { functions, variables, sites, .. } = &self.program;
        let is_full = functions.len().max(variables.len()).max(sites.len()) > MOST_DECLARED;
        if is_full { Err(Halt::Full) } else { Ok(()) }
    }

    fn term(&mut self) -> Read<Term> {
        let known = self.program.variables.len();
        let key = |events: &mut Self| match (events.integer()?, events.integer()?) {
            (-1, value) => Ok(Key::Literal(Val(value))),
            (id, offset) => {
                require((id as usize) < known).map(|()| Key::Variable(id as u16, offset))
            }
        };
        Ok(Term { source: self.text()?, variable: self.id(known)?, keys: self.several(key)? })
    }

    fn several<T>(&mut self, one: impl Fn(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        let count = self.natural()?;
        require(count <= MOST_PARTS)?;
        (0..count).map(|_| one(self)).collect()
    }

    fn take(&mut self, count: usize) -> Read<()> {
        for _ in 0..count {
            let integer = self.integer()?;
            self.operands.push(integer);
        }
        Ok(())
    }

    fn text(&mut self) -> Read<String> {
        (0..self.natural()?).map(|_| self.integer().map(character)).collect()
    }

    fn id(&mut self, count: usize) -> Read<u16> {
        let id = self.natural()?;
        require(id < count).map(|()| id as u16)
    }

    fn line(&mut self) -> Read<u32> {
        self.natural().map(|line| line as u32)
    }

    fn natural(&mut self) -> Read<usize> {
        usize::try_from(self.integer()?).or(Err(Halt::Damaged))
    }

    fn integer(&mut self) -> Read<i32> {
        self.integers += 1;
        if self.integers > MOST_INTEGERS {
            return Err(Halt::Full);
        }
        let mut zigzag = 0;
        for shift in [0, 7, 14, 21, 28] {
            let byte = *self.bytes.get(self.offset).ok_or(Halt::Cut)?;
            self.offset += 1;
            zigzag |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok((zigzag >> 1) as i32 ^ -((zigzag & 1) as i32));
            }
        }
        Err(Halt::Damaged)
    }
}
