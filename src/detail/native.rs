//! In a Rust program, a detail prints, compares and serialises as its data does.

use super::Detail;
use serde::Serialize;
use std::any::Any;
use std::fmt::{self, Debug};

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
