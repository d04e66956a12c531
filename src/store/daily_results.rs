//! The results of the daily puzzles, in one file.
//!
//! Each holds its par, so that a calendar shows its stars without making a month of puzzles.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{home, versioned, with_folder_lock};
use crate::{formats::Report, i18n::msg, rules::stars_of_plan};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyResult {
    /// Those of the best win.
    pub turns: u32,
    pub par: u32,
    /// Whether any win came on the puzzle's own day. Only that counts for a streak.
    pub on_the_day: bool,
}

impl DailyResult {
    pub fn stars(self) -> u8 {
        stars_of_plan(self.turns, self.par)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Day(Date);

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, jiff::Error> {
        text.parse().map(Self)
    }
}

impl From<Day> for String {
    fn from(Day(date): Day) -> Self {
        date.to_string()
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyResults {
    version: u32,
    days: BTreeMap<Day, DailyResult>,
}

impl DailyResults {
    pub fn load() -> Result<Self, Report> {
        home().map_or(Ok(Self::default()), |folder| read(&folder)).map_err(versioned::with_hint)
    }

    pub fn of(&self, date: Date) -> Option<DailyResult> {
        self.days.get(&Day(date)).copied()
    }

    pub fn solved(&self) -> usize {
        self.days.len()
    }

    pub fn stars(&self) -> u32 {
        self.days.values().map(|result| u32::from(result.stars())).sum()
    }

    /// It holds at once, whether or not it can be stored. Another open game's results stay.
    pub fn add(&mut self, date: Date, result: DailyResult) -> Result<(), Report> {
        self.merge(Day(date), result);
        let store = |folder: &Path| {
            for (day, stored) in read(folder)?.days {
                self.merge(day, stored);
            }
            self.version = VERSION;
            versioned::write(&file(folder), self)
        };
        with_folder_lock(home().as_deref(), store).map_err(versioned::with_hint)
    }

    fn merge(&mut self, day: Day, result: DailyResult) {
        let kept = self.days.entry(day).or_insert(result);
        kept.turns = kept.turns.min(result.turns);
        kept.on_the_day |= result.on_the_day;
    }

    /// Today's puzzle can still be solved, so a streak that ended yesterday stands.
    pub fn streak(&self, today: Date) -> usize {
        let to_yesterday = || today.yesterday().map_or(0, |day| self.streak_ending(day));
        Some(self.streak_ending(today)).filter(|&days| days > 0).unwrap_or_else(to_yesterday)
    }

    pub fn longest_streak(&self) -> usize {
        let is_last = |day: &&Day| !day.0.tomorrow().is_ok_and(|next| self.counts(next));
        self.days.keys().filter(is_last).map(|day| self.streak_ending(day.0)).max().unwrap_or(0)
    }

    pub fn streak_ending(&self, last: Date) -> usize {
        let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
        days.take_while(|&day| self.counts(day)).count()
    }

    fn counts(&self, date: Date) -> bool {
        self.of(date).is_some_and(|result| result.on_the_day)
    }
}

fn file(folder: &Path) -> PathBuf {
    folder.join("daily.ron")
}

fn read(folder: &Path) -> Result<DailyResults, Report> {
    versioned::read(&file(folder), VERSION, |fault| match fault {
        versioned::Unreadable::Newer(version) => msg!("daily-newer", version = version),
        versioned::Unreadable::Broken(detail) => msg!("daily-broken", detail = detail),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use jiff::civil::date;

    use super::*;
    use crate::store::TestHome;

    const FIXTURE: &str = include_str!("../../tests/fixtures/daily-v1.ron");

    fn holding(text: &str) -> TestHome {
        let home = TestHome::new();
        fs::write(file(home.path()), text).unwrap();
        home
    }

    #[test]
    fn the_version_1_fixture_opens_whole_and_a_late_win_makes_no_streak() {
        let _home = holding(FIXTURE);
        let results = DailyResults::load().unwrap();
        let late = DailyResult { turns: 9, par: 7, on_the_day: false };
        assert_eq!(results.of(date(2027, 1, 2)), Some(late));
        assert_eq!((results.solved(), results.stars(), results.longest_streak()), (6, 15, 3));
        let streaks = [1, 2, 3, 4, 5, 6].map(|day| results.streak(date(2027, 1, day)));
        assert_eq!(streaks, [3, 3, 1, 2, 2, 0]);
    }

    #[test]
    fn two_open_games_keep_the_best_of_both() {
        let _home = TestHome::new();
        let [mut one, mut other] = [(); 2].map(|()| DailyResults::load().unwrap());
        let (day, next) = (date(2027, 3, 1), date(2027, 3, 2));
        let result = |turns, on_the_day| DailyResult { turns, par: 5, on_the_day };
        one.add(day, result(7, true)).unwrap();
        one.add(next, result(6, true)).unwrap();
        other.add(day, result(5, false)).unwrap();
        let stored = DailyResults::load().unwrap();
        assert_eq!(
            [day, next].map(|it| stored.of(it).unwrap()),
            [result(5, true), result(6, true)]
        );
    }

    #[test]
    fn a_corrupt_or_newer_file_is_never_overwritten() {
        for (text, words) in [
            (FIXTURE.replace("01-02", "02-30"), "cannot be read"),
            (FIXTURE.replace("version: 1", "version: 2"), "newer"),
        ] {
            let home = holding(&text);
            assert!(DailyResults::load().unwrap_err().message.to_string().contains(words));
            let result = DailyResult { turns: 1, par: 1, on_the_day: true };
            assert!(DailyResults::default().add(date(2027, 1, 9), result).is_err());
            assert_eq!(fs::read_to_string(file(home.path())).unwrap(), text);
        }
    }
}
