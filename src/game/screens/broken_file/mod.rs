//! A file that was to be played and cannot be read yet: its error, until a save mends it.

use bevy::prelude::*;

use crate::{
    game::{
        phase::{InputPhase, UpdatePhase},
        platform::{FileFollower, Reloaded, WindowTitle},
        session::{BrokenFile, Destination, Navigator, PlayRequest, Screen, menu},
        ui::{Gap, Icon, Paint, Show, UiLayer, column, report_card, widget},
    },
    i18n::msg,
    store::name_of,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::BrokenFile);
    app.add_observer(reload.run_if(is_open())).add_systems(OnEnter(Screen::BrokenFile), enter);
    app.add_systems(
        PreUpdate,
        menu::go_back_on_cancel.in_set(InputPhase::Screen).run_if(is_open()),
    );
    app.add_systems(Update, describe.in_set(UpdatePhase::Describe).run_if(is_open()));
}

fn enter(file: Res<BrokenFile>, mut follower: FileFollower, mut window_title: WindowTitle) {
    follower.follow(Some(&file.source));
    window_title.set(name_of(file.source.name.as_ref()));
}

fn reload(reloaded: On<Reloaded>, mut file: ResMut<BrokenFile>, mut navigator: ResMut<Navigator>) {
    let mended = reloaded.0.clone();
    match mended.and_then(|document| PlayRequest::of_case(&document, file.number, file.seed)) {
        Ok(request) => {
            let record_to = file.record_to.clone();
            navigator.go(Destination::Play(PlayRequest { record_to, ..request }));
        }
        Err(report) => file.report = report,
    }
}

fn describe(mut commands: Commands, file: Res<BrokenFile>) {
    let waiting = widget::remark(Icon::Loop, Paint::Muted, msg!("broken-file-waiting"));
    let card = report_card(&file.report, waiting).style(|node| node.max_height = percent(100));
    let page = widget::page(menu::top_bar(name_of(file.source.name.as_ref())));
    commands.show(UiLayer::Screen, page.child(column(Gap::None).grow().centred().child(card)));
}
