//! The typefaces and the scale of text sizes.

use bevy::{
    prelude::*,
    text::{FontFeatureTag, FontFeatures, FontWeight},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextStyle {
    Logo,
    Title,
    Heading,
    Strong,
    Body,
    Small,
    /// A number that changes, so its digits are all as wide.
    Figure,
    /// Text from a file.
    Code,
}

#[derive(Resource)]
pub(crate) struct Fonts {
    inter: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        Self { inter: world.resource_mut::<Assets<Font>>().add(Font::from_bytes(ttf_inter::REGULAR.to_vec())) }
    }
}

impl Fonts {
    pub(super) fn styled(&self, style: TextStyle) -> TextFont {
        match style {
            TextStyle::Logo => self.inter(68.0, 800),
            TextStyle::Title => self.inter(24.0, 700),
            TextStyle::Heading => self.inter(17.0, 650),
            TextStyle::Strong => self.inter(14.0, 640),
            TextStyle::Body => self.inter(14.0, 500),
            TextStyle::Small => self.inter(12.0, 560),
            TextStyle::Figure => self.numbers(17.0, true),
            // Bevy's default font is monospaced.
            TextStyle::Code => TextFont::from_font_size(14.0),
        }
    }

    pub fn numbers(&self, size: f32, is_bold: bool) -> TextFont {
        let font_features = FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
        TextFont { font_features, ..self.inter(size, if is_bold { 720 } else { 560 }) }
    }

    fn inter(&self, size: f32, weight: u16) -> TextFont {
        TextFont { font: self.inter.clone().into(), font_size: size.into(), weight: FontWeight(weight), ..default() }
    }
}
