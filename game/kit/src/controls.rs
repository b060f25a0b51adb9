//! What a text may name in braces, as in `{grab}: open`, to have it shown as the player's own button.

use sightline_core::Action;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Walk,
    Look,
    Pause,
    Button(Action),
}

impl Control {
    /// Every one, with its name.
    pub(crate) const ALL: [(&str, Self); 16] = [
        ("walk", Self::Walk),
        ("look", Self::Look),
        ("pause", Self::Pause),
        ("forward", Self::Button(Action::Forward)),
        ("left", Self::Button(Action::Left)),
        ("back", Self::Button(Action::Back)),
        ("right", Self::Button(Action::Right)),
        ("crouch", Self::Button(Action::Crouch)),
        ("grab", Self::Button(Action::Grab)),
        ("use", Self::Button(Action::Use)),
        ("throw", Self::Button(Action::Throw)),
        ("zoom", Self::Button(Action::Zoom)),
        ("run", Self::Button(Action::Run)),
        ("jump", Self::Button(Action::Jump)),
        ("journal", Self::Button(Action::Journal)),
        ("retry", Self::Button(Action::Retry)),
    ];

    /// In any letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
    }

    fn takes(self, action: Action) -> bool {
        let is_a_way = matches!(action, Action::Forward | Action::Left | Action::Back | Action::Right);
        self == Self::Button(action) || self == Self::Walk && is_a_way
    }
}

/// Whatever a text has in braces that looks like a name, whether or not it is one.
pub(crate) fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let is_wordy = |name: &&str| {
        name.contains(char::is_alphabetic) && name.chars().all(|it| it.is_alphanumeric() || " -_".contains(it))
    };
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0)).filter(is_wordy)
}

/// Whether a text tells of an action's button.
pub(crate) fn mentions(text: &str, action: Action) -> bool {
    names_in(text).filter_map(Control::named).any(|control| control.takes(action))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_goes_by_its_own_name() {
        for action in Action::ALL {
            assert_eq!(Control::named(&format!("{action:?}")), Some(Control::Button(action)));
        }
    }

    #[test]
    fn a_text_mentions_the_buttons_that_it_names_and_walking_is_four() {
        let text = "{walk}: walk, or run   ·   {look}: look\n{Use}, held: zoom";
        let mentioned = Vec::from_iter(Action::ALL.into_iter().filter(|&action| mentions(text, action)));
        assert_eq!(mentioned, [Action::Forward, Action::Left, Action::Back, Action::Right, Action::Use]);
    }
}
