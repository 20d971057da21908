//! What a recording says of the source: its functions, variables and sites.

use super::heap::Val;

pub type FunctionId = u16;
pub type VariableId = u16;
/// One more than a site's number in the format, so that [`NOWHERE`] can be a site too.
pub type SiteId = u16;

pub const TOP_LEVEL: FunctionId = 0;
pub const NOWHERE: SiteId = 0;

#[derive(Default)]
pub struct Program {
    pub language: String,
    pub source: String,
    pub input: String,
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub sites: Vec<Site>,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub line: u32,
    pub parameters: Vec<VariableId>,
    pub is_callback: bool,
    pub is_generator: bool,
}

pub struct Variable {
    pub name: String,
    pub line: u32,
    pub owner: FunctionId,
    pub is_receiver: bool,
    pub is_undeclared: bool,
    pub is_class_attribute: bool,
}

/// A place in the source.
#[derive(Default)]
pub struct Site {
    pub line: u32,
    /// The innermost loop around it, which has a smaller id.
    pub inside: SiteId,
    pub source: String,
    pub terms: Vec<Term>,
    /// It is a later part of the same condition or statement.
    pub continues: bool,
    pub discards_result: bool,
    /// It returns a literal, or nothing.
    pub is_constant: bool,
    /// It is a `return` with no expression, or the end of a function.
    pub is_bare: bool,
}

/// Something that a site reads, such as `board[r][c]`.
pub struct Term {
    pub source: String,
    pub variable: VariableId,
    pub keys: Vec<Key>,
}

#[derive(Clone, Copy)]
pub enum Key {
    /// A variable, and a number to add to it.
    Variable(VariableId, i32),
    Literal(Val),
}

impl Program {
    pub fn function(&self, id: FunctionId) -> &Function {
        &self.functions[usize::from(id)]
    }

    pub fn variable(&self, id: VariableId) -> &Variable {
        &self.variables[usize::from(id)]
    }

    pub fn site(&self, id: SiteId) -> &Site {
        &self.sites[usize::from(id)]
    }

    /// The loops around a site, the innermost first.
    pub fn loops_around(&self, site: SiteId) -> impl Iterator<Item = SiteId> {
        std::iter::successors(Some(site), |&site| Some(self.site(site).inside))
            .skip(1)
            .take_while(|&site| site != NOWHERE)
    }
}

impl Site {
    /// Of a call, the last name before its arguments: `walk` of `self.walk(node)`.
    pub fn callee(&self) -> &str {
        self.source.split('(').next().and_then(|path| path.rsplit('.').next()).unwrap_or_default()
    }
}

impl Term {
    /// The variables that it uses as keys.
    pub fn indices(&self) -> impl Iterator<Item = VariableId> {
        self.keys.iter().filter_map(|key| match key {
            Key::Variable(variable, _) => Some(*variable),
            Key::Literal(_) => None,
        })
    }

    pub fn variables(&self) -> impl Iterator<Item = VariableId> {
        std::iter::once(self.variable).chain(self.indices())
    }

    /// Its source without the subscripts: `board` of `board[r]`.
    pub fn name(&self) -> &str {
        self.source.split('[').next().unwrap_or_default()
    }
}
