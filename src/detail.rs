//! A puzzle's own data, on its way through code that knows no puzzle.
//!
//! Scenes, reasons and faults all travel this way. The core only hands them on; a view receives
//! them serialised, and a Rust program asks for the type that it expects.

use serde::Serialize;
use std::any::Any;
use std::fmt::{self, Debug};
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

/// Whatever can be serialised, printed and compared. Nobody implements it by hand.
pub trait Data: erased_serde::Serialize + Debug + Any + Send + Sync {
    /// Whether `other` has the same type and value.
    fn equals(&self, other: &Detail) -> bool;
}

impl<T: Serialize + Debug + PartialEq + Any + Send + Sync> Data for T {
    fn equals(&self, other: &Detail) -> bool {
        other.get() == Some(self)
    }
}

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

impl PartialEq for Detail {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Debug for Detail {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Detail {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.0, serializer)
    }
}
