//! The result of one move, in any engine.

use super::{Ending, Link};

/// What one second did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// The cell that the head entered, or tried to.
    pub head: Link,
    pub ate: bool,
    pub ending: Option<Ending>,
}
