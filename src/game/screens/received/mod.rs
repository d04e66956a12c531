//! A share code that was opened: what it holds, what it is to My levels, and the offer to play it or
//! keep it. Its solution is shown only on request, or to the level's author.

mod actions;
mod challenge;
mod contents;
mod in_hand;
mod layout;
mod offer;
mod pack_offer;
mod reply;
mod reply_offer;
mod state;

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use challenge::Challenge;
use contents::CodeContents;
use in_hand::{FindInHand, InHand};
use state::Received;

use crate::{
    formats::Document,
    game::{
        phase::UpdatePhase,
        platform::{Jobs, WindowTitle},
        session::{ReceivedCode, Screen, adding::LastAdded, sharing::solution_in},
        sim::Simulation,
        ui::{ForgetFocus, Notices},
        view::Annotations,
    },
    i18n::msg,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(actions::plugin).add_systems(OnEnter(Screen::Received), enter);
    app.add_systems(OnExit(Screen::Received), |mut commands: Commands| {
        commands.remove_resource::<Received>()
    });
    let systems = (
        collect.in_set(UpdatePhase::React),
        (layout::describe, pack_offer::describe_question, draw_routes)
            .in_set(UpdatePhase::Describe),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Received)));
}

fn enter(
    mut commands: Commands,
    code: Res<ReceivedCode>,
    jobs: Res<Jobs>,
    mut simulation: Simulation,
    mut window_title: WindowTitle,
    mut last_code: Local<Weak<Document>>,
) {
    let this_code = Arc::downgrade(&code.0);
    if !last_code.ptr_eq(&this_code) {
        commands.write_message(ForgetFocus);
        *last_code = this_code;
    }
    let level = &code.0.case(1).expect("only a code that opens leads here").level;
    let contents = CodeContents::of(&code.0, level);
    simulation.start(Arc::new(level.for_player()));
    window_title.set(format!("{} · {}", contents.title, msg!("received")));
    commands.insert_resource(Received {
        code: code.0.clone(),
        challenge: solution_in(&code.0).map(|win| Challenge::start(level, &win, &jobs)),
        contents,
        finding: Some(jobs.start(FindInHand(code.0.clone()))),
        in_hand: InHand::Nothing,
        question: None,
    });
}

fn collect(
    mut received: ResMut<Received>,
    last_added: Res<LastAdded>,
    jobs: Res<Jobs>,
    mut notices: ResMut<Notices>,
) {
    if last_added.is_changed() && !received.is_added() && received.code.pack.is_some() {
        received.finding = Some(jobs.start(FindInHand(received.code.clone())));
    }
    if let Some(result) = received.finding.as_mut().and_then(|job| job.take_result()) {
        received.finding = None;
        match result {
            Ok(in_hand) => received.in_hand = in_hand,
            Err(report) => notices.alert(report),
        }
    }
    if let Some(challenge) = &mut received.challenge {
        challenge.collect();
    }
}

fn draw_routes(received: Res<Received>, mut annotations: ResMut<Annotations>) {
    let (route, other_route) = match &received.in_hand {
        InHand::Reply(reply) if reply.shows_routes => {
            (Some(reply.theirs.line.clone()), reply.authors.as_ref().map(|own| own.line.clone()))
        }
        _ => (None, None),
    };
    annotations.set_if_neq(Annotations { route, other_route, ..default() });
}
