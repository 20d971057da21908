//! A puzzle's own data, on its way through code that knows no puzzle.
//!
//! Scenes, reasons and faults all travel this way. The core only hands them on; a view receives
//! them serialised, and a Rust program asks for the type that it expects.

#[cfg_attr(all(feature = "wasm", target_family = "wasm"), path = "wasm.rs")]
#[cfg_attr(not(all(feature = "wasm", target_family = "wasm")), path = "native.rs")]
mod data;

pub use data::Data;

use std::any::Any;
use std::sync::Arc;

/// Plain data of any type.
///
/// ```
/// use retrace::detail::Detail;
///
/// let detail = Detail::new("b4");
/// assert_eq!(detail.get::<&str>(), Some(&"b4"));
/// assert_eq!(detail.get::<u8>(), None);
/// ```
#[derive(Clone)]
pub struct Detail(Arc<dyn Data>);

impl Detail {
    /// Hides the type of `data`.
    pub fn new(data: impl Data) -> Self {
        Self(Arc::new(data))
    }

    /// The data, if it is a `T`.
    pub fn get<T: Data>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}
