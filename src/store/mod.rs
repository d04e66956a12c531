//! What baem keeps and reads, over one [`Storage`]: the user's files, the bundled levels, and the
//! settings, records, plans, drafts and levels in baem's own folder.

pub(crate) mod backup;
#[cfg(all(browser, feature = "window"))]
mod browser;
pub(crate) mod bundled;
pub(crate) mod daily_results;
mod digest;
#[cfg(not(browser))]
mod disk;
pub(crate) mod drafts;
mod files;
mod kept;
pub(crate) mod lessons;
#[cfg(any(browser, test))]
mod memory;
mod names;
pub(crate) mod own_levels;
pub(crate) mod pack;
mod pack_info;
pub(crate) mod pack_update;
pub(crate) mod plans;
pub(crate) mod records;
mod save;
pub(crate) mod settings;
mod stable_hash;
mod storage;
pub(crate) mod trash;
pub(crate) mod unfinished;

#[cfg(all(browser, feature = "window"))]
pub(crate) use browser::BrowserStorage;
pub(crate) use digest::LevelDigest;
#[cfg(test)]
pub(crate) use disk::Disk;
#[cfg(not(browser))]
pub(crate) use disk::{SafeFile, on_disk, read_file, read_standard_input, read_text};
pub(crate) use files::Store;
#[cfg(test)]
pub(crate) use memory::Memory;
pub(crate) use names::{absolute, file_stem, name_of};
pub(crate) use pack_info::PackInfo;
pub(crate) use settings::{ClassicMode, Skin};
pub(crate) use storage::{Entry, FileInfo, reason};
