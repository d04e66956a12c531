//! All of Bevy: the window, and pictures drawn off screen.

#[cfg(not(browser))]
pub mod benchmarks;
#[cfg(not(browser))]
mod desktop;
mod direct_pass;
#[cfg(not(browser))]
mod engine;
pub(crate) mod export;
mod input;
#[cfg(not(browser))]
mod machine_faults;
mod narration;
mod one_thread;
#[cfg(browser)]
mod page;
mod paragraphs;
mod parts;
mod phase;
mod platform;
mod playback;
mod preferences;
mod redraw;
mod results;
mod run;
mod screens;
mod session;
mod sim;
mod sound;
#[cfg(target_os = "linux")]
mod stderr;
#[cfg(test)]
mod tests;
mod ui;
mod undo;
mod view;
#[cfg(not(browser))]
mod window;
mod words;

#[cfg(not(browser))]
pub(crate) use desktop::open;
#[cfg(browser)]
pub(crate) use page::open_in_page;
#[cfg(browser)]
pub(crate) use platform::browser::deliver as deliver_page_event;
pub(crate) use results::WindowResult;
pub(crate) use run::{Run, Speed};
pub(crate) use screens::modes;
pub(crate) use session::{
    BrokenFile, Destination, Original, PlayRequest, Puzzle, Screen, WatchRequest,
};
pub(crate) use view::{BodyView, Numbering};
