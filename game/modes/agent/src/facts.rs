//! The facts that the rules set, for a level's prompts and walkthrough.

use sightline_kit::facts;

facts! {
    /// The first three come and go.
    Rule {
        Hidden "hidden", Alarm "alarm", Armed "armed",
        HasHidden "has-hidden", HasKnocked "has-knocked", HasThrown "has-thrown", HasSwitched "has-switched",
    }
}
