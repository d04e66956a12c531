//! The result of the first snake's move.

use super::{Ending, Link};

/// What one second did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// The cell that the head entered, or tried to.
    pub head: Link,
    pub ate: bool,
    pub ending: Option<Ending>,
}
