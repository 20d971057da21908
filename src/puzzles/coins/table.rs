//! The table: `ways[i][j] = ways[i - 1][j] + ways[i][j - coin]`, one cell a step.
//!
//! Row 0, for no coins at all, is given. There is no tree here, so this is a [`Cursor`] of its own.

use super::rules::{Change, SmallChange};
use super::scene::CoinsScene;
use crate::detail::Detail;
use crate::input::Result;
use crate::search::{Answer, Counts, Cursor, Frame, Kind, Ledger, Position, StepEvent, Until};
use std::rc::Rc;

/// Fills a row for each coin, smallest first, and each row from amount 0 upwards.
///
/// ```
/// use retrace::puzzles::coins::{Change, Table};
/// use retrace::timeline::{Limits, Target, Timeline};
///
/// let table = Table::new(&Change::new(10u32, &[1, 5])?)?;
/// let mut timeline = Timeline::new(Box::new(table), Limits::default());
/// let end = timeline.reach(Target::End).expect("the table gets full");
/// let cell = timeline.at(end).focus;
/// assert_eq!((cell.call.as_str(), cell.value), ("ways[2][10]", 3));
/// # Ok::<(), retrace::input::InputError>(())
/// ```
#[derive(Clone)]
pub struct Table {
    change: Rc<SmallChange>,
    /// Row by row, up to the latest cell.
    cells: Vec<u32>,
}

impl Table {
    /// A table for an amount of at most 200 and at most 8 kinds of coin, with its first cell
    /// filled, which is step 0.
    pub fn new(change: &Change) -> Result<Self> {
        let change = SmallChange::new(change)?;
        let cells = (0..=change.amount).map(|amount| u32::from(amount == 0)).collect();
        let mut table = Self { change: Rc::new(change), cells };
        table.fill();
        Ok(table)
    }

    fn width(&self) -> usize {
        self.change.amount as usize + 1
    }

    /// The cell that has one coin fewer than the cell at `index`, if that row's coin fits.
    fn one_coin_before(&self, index: usize) -> Option<usize> {
        let coin = self.change.coins[index / self.width() - 1] as usize;
        (coin <= index % self.width()).then(|| index - coin)
    }

    fn fill(&mut self) {
        let index = self.cells.len();
        let without_coin = self.cells[index - self.width()];
        let with_coin = self.one_coin_before(index).map_or(0, |before| self.cells[before]);
        self.cells.push(without_coin + with_coin);
    }

    fn latest(&self) -> usize {
        self.cells.len() - 1
    }
}

impl Cursor for Table {
    fn position(&self) -> Position {
        Position {
            step: (self.latest() - self.width()) as u32,
            kind: Kind::Fill,
            counts: Counts::default(),
            cutoffs: 0,
            depth: 0,
            finished: self.cells.len() == (self.change.coins.len() + 1) * self.width(),
        }
    }

    fn run(&mut self, last: u32, until: Until, _: &mut Ledger) {
        loop {
            self.fill();
            let position = self.position();
            if position.step >= last || position.finished || until.holds(&position) {
                return;
            }
        }
    }

    fn duplicate(&self) -> Box<dyn Cursor> {
        Box::new(self.clone())
    }

    fn event(&self) -> StepEvent {
        let anchor = self.one_coin_before(self.latest()).map_or("fill.copy", |_| "fill.add");
        StepEvent {
            kind: Kind::Fill,
            anchor,
            reason: None,
            refused: None,
            decisive: None,
            source: None,
        }
    }

    fn focus(&self) -> Frame {
        let row = (self.latest() / self.width()) as u32;
        let column = (self.latest() % self.width()) as u32;
        let cells = self.cells.clone();
        Frame {
            id: self.position().step,
            label: String::new(),
            call: format!("ways[{row}][{column}]"),
            value: self.cells[self.latest()].into(),
            scene: Detail::new(CoinsScene { cells, ..CoinsScene::at(&self.change, row, column) }),
        }
    }

    fn answer(&self) -> Answer {
        self.change.answer(self.cells[self.latest()].into())
    }
}
