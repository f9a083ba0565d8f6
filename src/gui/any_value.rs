//! A value of a type that only its own mode knows, so that the shared types name no mode.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

/// Anything that can be compared without knowing its type.
pub trait Value: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + PartialEq + Send + Sync> Value for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Debug, Clone)]
pub struct AnyValue(Arc<dyn Value>);

impl AnyValue {
    pub fn new(value: impl Any + Debug + PartialEq + Send + Sync) -> Self {
        Self(Arc::new(value))
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyValue {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0 as &dyn Any)
    }
}
