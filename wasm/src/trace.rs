//! A run's timeline, as a JavaScript object.

use retrace::input::{CommonFault, InputError, Result, typing};
use retrace::js::{fields, one_field, plain, untyped};
use retrace::registry;
use retrace::search::{Kind, Snapshot};
use retrace::timeline::{Limits, MemoTable, Overview, Status, Target, Timeline};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Steps to index between looks at the clock.
const STRIDE: u32 = 1 << 14;

#[wasm_bindgen]
extern "C" {
    // Windows, workers and Node all have this global, though they share no interface.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;

    #[wasm_bindgen(js_name = String)]
    fn display(value: &JsValue) -> String;
}

fn target(step: &JsValue) -> Result<Target> {
    Target::read(one_field("step", step)?.required("step")?)
}

#[wasm_bindgen]
pub struct Trace(pub(crate) Timeline);

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &JsValue) -> Result<Self> {
        Ok(Self(Timeline::new(registry::start(&fields(input)?)?, Limits::default())))
    }

    /// Indexes for one slice of time, and says how far that got.
    pub fn index(&mut self, milliseconds: f64) -> Result<Ts<Overview>> {
        let deadline = CLOCK.with(Performance::now) + milliseconds;
        self.0.index(STRIDE);
        while self.0.status() == Status::Indexing && CLOCK.with(Performance::now) < deadline {
            self.0.index(STRIDE);
        }
        Ok(plain(&self.0.overview()))
    }

    /// The number of a step, indexing as far as it takes.
    pub fn reach(&mut self, step: &JsValue) -> Result<u32> {
        self.0.reach(target(step)?).ok_or_else(|| {
            let found = typing::excerpt(&display(step));
            InputError::new("step", CommonFault::NoSuchStep { found, last: self.0.last() })
        })
    }

    /// The number of a step, if it has been indexed.
    pub fn locate(&mut self, step: &JsValue) -> Result<Option<u32>> {
        Ok(self.0.locate(target(step)?))
    }

    #[wasm_bindgen(js_name = locateReturn)]
    pub fn locate_return(&mut self, id: u32) -> Option<u32> {
        self.0.locate(Target::Return(id))
    }

    /// `anchors` are separated by spaces.
    #[wasm_bindgen(js_name = findAnchor)]
    pub fn find_anchor(&mut self, anchors: &str, after: u32, last: u32) -> Option<u32> {
        self.0.find_anchor(&anchors.split(' ').collect::<Vec<_>>(), after, last)
    }

    /// `kinds` are separated by spaces.
    #[wasm_bindgen(js_name = findKinds)]
    pub fn find_kinds(&mut self, kinds: &str, first: u32, last: u32) -> Vec<u32> {
        self.0.find_kinds(
            &kinds.split(' ').filter_map(Kind::named).collect::<Vec<_>>(),
            first,
            last,
        )
    }

    pub fn at(&mut self, step: u32) -> Result<Ts<Snapshot>> {
        Ok(plain(&self.0.at(step)))
    }

    /// Without a list of `opened` ids, nothing folds, and nodes have their partial answers.
    #[wasm_bindgen(unchecked_return_type = "TreeItem[]")]
    pub fn tree(&mut self, step: u32, opened: Option<Vec<u32>>) -> Result<JsValue> {
        Ok(untyped(&match opened {
            Some(ids) => self.0.tree(step, &|id| ids.contains(&id)),
            None => self.0.whole_tree(step),
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Solution[]")]
    pub fn solutions(&mut self, first: u32, last: u32) -> Result<JsValue> {
        Ok(untyped(&self.0.solutions(first, last)))
    }

    pub fn memo(&mut self, step: u32, rows: usize) -> Result<Ts<MemoTable>> {
        Ok(plain(&self.0.memo(step, rows)))
    }
}
