//! Whether a code's solution can be beaten, which is searched for before anyone is dared to.

use crate::{
    ai::search::Winnability,
    game::{
        platform::{Job, Jobs},
        words::describe_cost,
    },
    i18n::{Message, msg},
    rules::{Control, Level, Win},
    work::{Finding, ProveLevel},
};

pub(super) struct Challenge {
    cost: u32,
    control: Control,
    standing: Standing,
}

enum Standing {
    Searching(Job<(), Finding>),
    ProvenBest,
    /// A better route was found, or the search could not tell.
    Open,
}

impl Challenge {
    /// `win` is that of the level's own route.
    pub fn start(level: &Level, win: &Win, jobs: &Jobs) -> Self {
        let cost = win.cost(level.control);
        let standing = if level.has_steered_rival() {
            Standing::Open
        } else {
            Standing::Searching(jobs.compute(ProveLevel(level.clone().into())))
        };
        Self { cost, control: level.control, standing }
    }

    pub fn collect(&mut self) {
        let Standing::Searching(job) = &mut self.standing else { return };
        let has_ended = job.take_result().is_some();
        match job.take_progress().and_then(|finding| finding.winnability) {
            Some(Winnability::Winnable(win)) if win.least_cost >= self.cost => {
                self.standing = Standing::ProvenBest
            }
            Some(Winnability::Winnable(win)) if win.cost(self.control) < self.cost => {
                self.standing = Standing::Open
            }
            _ if has_ended => self.standing = Standing::Open,
            _ => {}
        }
    }

    pub fn is_proven_best(&self) -> bool {
        matches!(self.standing, Standing::ProvenBest)
    }

    pub fn words(&self) -> Message {
        let cost = describe_cost(self.cost, self.control);
        match self.standing {
            Standing::Searching(_) => msg!("received-solved", cost = cost),
            Standing::ProvenBest => msg!("received-solved-best", cost = cost),
            Standing::Open => msg!("received-solved-open", cost = cost),
        }
    }
}
