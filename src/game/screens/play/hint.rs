//! Hints on request: first the author's words, and then a solution, one turn at a time. For a
//! level that came with no solution, the search finds one.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    offers::{Offer, offer},
    stage::{HelpTaken, Playing, Replay},
};
use crate::{
    ai::search,
    game::{
        input::{AnyAction, Chord, Shortcut},
        phase::UpdatePhase,
        platform::{Job, Jobs},
        session::{
            Screen,
            play_request::{FinishedGame, RevealedHints, RevealedTurn},
        },
        sim::GameState,
        ui::{
            AvoidedByToast, Element, Gap, Notices, Paint, Question, TextStyle, button, column,
            text, widget,
        },
        view::{TurnMark, TurnMarkKind},
    },
    i18n::{Language, Message, msg, printable, shortened},
    rules::{Ending, Goal, Second, Timeline, Turn},
    work::{FindSolution, SentLevel},
};

/// F1 is the one that is shown while a letter might steer.
const KEYS: [Chord; 3] =
    [Chord::Key(KeyCode::F1), Chord::Symbol('h'), Chord::Pad(GamepadButton::Select)];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(reveal);
    app.add_systems(Update, collect_solution.in_set(UpdatePhase::React));
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| {
        commands.remove_resource::<SolutionSearch>()
    });
}

#[derive(Event, Clone, Copy)]
enum Reveal {
    Words,
    NextTurn,
    /// Asks first, since the key for it has just given a mere hint.
    AskForSolution,
    Solution,
}

#[derive(Resource)]
pub(super) struct SolutionSearch(Job<Option<SentLevel>>);

#[derive(SystemParam)]
pub(super) struct Hints<'w> {
    pub playing: Res<'w, Playing>,
    pub game: Res<'w, GameState>,
    pub finished: Option<Res<'w, FinishedGame>>,
    revealed: Res<'w, RevealedHints>,
    search: Option<Res<'w, SolutionSearch>>,
}

impl Hints<'_> {
    /// Asks for the next hint. With none left to give, it offers the whole solution.
    pub fn offer(&self) -> Option<Offer> {
        let has_won = self.finished.as_ref().is_some_and(|game| game.ending == Ending::Won);
        if has_won || self.playing.is_contest() || self.search.is_some() {
            return None;
        }
        let mut keys = KEYS;
        if self.finished.is_some() {
            keys.swap(0, 1);
        }
        if self.words().is_some() && !self.revealed.shows_words {
            return Some(offer(keys, Reveal::Words, msg!("play-hint")));
        }
        let next_turn = offer(keys, Reveal::NextTurn, msg!("play-next-turn"));
        match &self.revealed.solution {
            None => self.is_worth_a_search().then_some(next_turn),
            Some(_) if self.turn().is_none() && self.has_turn_to_reveal() => Some(next_turn),
            Some(_) => Some(offer(keys, Reveal::AskForSolution, msg!("play-solution"))),
        }
    }

    /// Filling a board on which apples keep coming is a matter of skill, and has no answer to hint at.
    fn is_worth_a_search(&self) -> bool {
        let level = &self.playing.level;
        let is_like_classic = level.respawn.is_some() && level.goal == Some(Goal::Fill);
        let may_have_answer = self.playing.solution.is_some() || !is_like_classic;
        level.goal.is_some() && may_have_answer && !self.revealed.has_searched
    }

    /// The search tries the author's route first.
    fn level_to_search(&self) -> SentLevel {
        let level = &self.playing.level;
        match &self.playing.solution {
            Some(solution) => level.with_route(search::stored_route(solution)).into(),
            None => SentLevel(level.clone()),
        }
    }

    /// Once the game is over, its card has the offer instead.
    pub fn button(&self, is_short: bool) -> Option<Element> {
        if self.finished.is_some() {
            return None;
        }
        let Shortcut { chords, action, label, .. } = self.offer()?;
        let label = if is_short { msg!("play-hint-short") } else { label };
        Some(button(label, action).no_shrink().child(widget::key_cap(chords[0])))
    }

    /// What has been revealed, for under the board.
    pub fn strip(&self) -> Option<Element> {
        let words = if self.revealed.shows_words { self.words() } else { None };
        let words = words.map(|words| text(TextStyle::Body, shortened(&printable(words), 240)));
        let turn = if self.search.is_some() {
            Some(msg!("play-searching"))
        } else {
            self.turn().map(sentence)
        };
        let turn = turn.map(|sentence| text(TextStyle::Strong, sentence));
        let lines: Vec<_> = words.into_iter().chain(turn).map(Element::wrapping).collect();
        let strip = widget::inset(column(Gap::Tight)).fill(Paint::AccentWash).no_shrink();
        (!lines.is_empty()).then(|| strip.tag(AvoidedByToast).children(lines))
    }

    pub fn mark(&self) -> Option<TurnMark> {
        self.turn().map(|turn| TurnMark { link: turn.link, kind: TurnMarkKind::Hint })
    }

    fn words(&self) -> Option<&str> {
        self.game.level.hint_in(Language::current().code())
    }

    /// The last turn that was revealed, until the player has made it.
    fn turn(&self) -> Option<RevealedTurn> {
        self.revealed.turn.filter(|turn| turn.index >= self.turns_followed())
    }

    fn has_turn_to_reveal(&self) -> bool {
        self.turns_followed() < self.solution().len()
    }

    fn solution(&self) -> &[Turn] {
        self.revealed.solution.as_ref().map_or(&[], |level| &level.route)
    }

    /// How many turns the plan, or the game that was just lost, has in common with the solution.
    fn turns_followed(&self) -> usize {
        let own = self.finished.as_ref().map_or(&self.game.level, |result| &result.recording);
        own.route.iter().zip(self.solution()).take_while(|(own, other)| own == other).count()
    }

    fn next_turn(&self) -> Option<RevealedTurn> {
        let (solution, index) = (self.revealed.solution.as_ref()?, self.turns_followed());
        let (timeline, _) = Timeline::until_loop(solution);
        // The turn is taken as it fired, which is later than written if it had to wait.
        let fired = timeline.fired_turns().iter().filter(|turn| !solution.is_scheduled(turn.after));
        let turn = fired.copied().nth(index)?;
        let head = timeline.head_path(Second::MAX).get(turn.after as usize)?;
        let link = head.turned(turn.side);
        Some(RevealedTurn { index, turn, link })
    }
}

fn sentence(RevealedTurn { index, turn, link }: RevealedTurn) -> Message {
    msg!("play-revealed-turn", number = index + 1, way = link.heading.name(), after = turn.after)
}

fn reveal(reveal: On<Reveal>, mut commands: Commands, hints: Hints, jobs: Res<Jobs>) {
    let revealed = hints.revealed.clone();
    match *reveal {
        Reveal::Words => {
            commands.insert_resource(RevealedHints { shows_words: true, ..revealed });
            commands.trigger(HelpTaken::Hint);
        }
        Reveal::NextTurn if revealed.solution.is_some() => {
            commands.insert_resource(RevealedHints { turn: hints.next_turn(), ..revealed });
            commands.trigger(HelpTaken::Hint);
        }
        Reveal::AskForSolution => commands.insert_resource(Question {
            title: msg!("play-solution-title"),
            loss: msg!("play-solution-loss"),
            yes_label: msg!("play-solution-yes"),
            on_yes: AnyAction::of(Reveal::Solution),
        }),
        Reveal::Solution => {
            if let Some(solution) = revealed.solution {
                commands.trigger(HelpTaken::Solution);
                commands.trigger(Replay(solution));
            }
        }
        Reveal::NextTurn => {
            commands.insert_resource(SolutionSearch(
                jobs.compute(FindSolution(hints.level_to_search())),
            ));
        }
    }
}

fn collect_solution(
    mut commands: Commands,
    mut search: If<ResMut<SolutionSearch>>,
    mut revealed: If<ResMut<RevealedHints>>,
    mut notices: ResMut<Notices>,
) {
    let SolutionSearch(job) = &mut **search;
    let Some(result) = job.take_result() else { return };
    commands.remove_resource::<SolutionSearch>();
    revealed.has_searched = true;
    match result {
        Ok(Some(SentLevel(solution))) => {
            revealed.solution = Some(solution);
            commands.trigger(Reveal::NextTurn);
        }
        Ok(None) => notices.toast(msg!("play-no-solution")),
        Err(report) => notices.alert(report),
    }
}
