//! The languages, and which one messages are put into.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

static CURRENT: AtomicUsize = AtomicUsize::new(Language::English as usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    English,
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn current() -> Self {
        Self::ALL[CURRENT.load(Relaxed)]
    }

    /// For the whole process, from now on.
    pub fn choose(self) {
        CURRENT.store(self as usize, Relaxed);
    }

    /// For a locale such as `ko-KR`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| locale.split(['-', '_', '.']).next() == Some(language.code()))
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub(super) fn sources(self) -> [&'static str; 2] {
        match self {
            Self::English => {
                [include_str!("../../assets/i18n/en/input.ftl"), include_str!("../../assets/i18n/en/window.ftl")]
            }
            Self::Korean => {
                [include_str!("../../assets/i18n/ko/input.ftl"), include_str!("../../assets/i18n/ko/window.ftl")]
            }
        }
    }

    /// Parsed on first use, so a command that has nothing to say pays nothing for it.
    pub(super) fn catalogue(self) -> &'static FluentBundle<FluentResource> {
        static CATALOGUES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
        CATALOGUES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().expect("a language tag")]);
            // Terminals and Bevy would draw the isolating marks.
            bundle.set_use_isolating(false);
            for text in self.sources() {
                let resource = FluentResource::try_new(text.to_owned()).expect("the catalogue is valid Fluent");
                bundle.add_resource(resource).expect("message ids are unique");
            }
            bundle
        })
    }
}
