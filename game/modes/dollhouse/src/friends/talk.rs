//! What the rabbit can say to a friend.

use sightline_core::{Effects, Words, words};

use super::Friends;
use super::brain::Key;
use crate::house::{EARS, State};
use crate::rabbit::TAP;

impl Friends {
    /// The three things that can be said, or a warning while the last is being.
    pub(crate) fn prompt(&self, index: usize, state: &State) -> Words {
        if state.rabbit.wavering >= TAP {
            return words!("{} will not come back\nLet go, to think again", self.all[index].name);
        }
        let errand =
            if state.company.dolls[index].mind.board.is_set(Key::Following) { "wait here" } else { "follow me" };
        words!(
            "{}\n{{grab}}: talk   ·   {{use}}: {errand}   ·   hold {{throw}}: send to the soldier",
            self.all[index].name
        )
    }

    pub(crate) fn talk(&self, index: usize, state: &mut State, effects: &mut Effects) {
        let mut lines = self.all[index].lines.iter();
        let fits =
            lines.find(|it| state.quest.holds_all(&it.after) && it.until.is_none_or(|it| !state.quest.holds(it)));
        if let Some(line) = fits {
            line.gives.iter().for_each(|&fact| state.quest.set(fact, true));
            self.speak(index, &line.say, state, effects);
        }
    }

    pub(crate) fn beckon(&self, index: usize, state: &mut State, effects: &mut Effects) {
        let (friend, board) = (&self.all[index], &mut state.company.dolls[index].mind.board);
        let follow = !board.is_set(Key::Following);
        board.set_flag(Key::Following, follow);
        board.set_flag(Key::Waiting, !follow);
        self.speak(index, if follow { &friend.follow } else { &friend.wait }, state, effects);
    }

    pub(crate) fn betray(&self, index: usize, state: &mut State, effects: &mut Effects) {
        let friend = &self.all[index];
        state.company.dolls[index].mind.board.set_flag(Key::Sent, true);
        friend.parting_gifts.iter().chain([&friend.betrayed]).for_each(|&fact| state.quest.set(fact, true));
        self.speak(index, &friend.farewell, state, effects);
        effects.event("betray", "player");
    }

    fn speak(&self, index: usize, words: &str, State { company, telling, .. }: &mut State, effects: &mut Effects) {
        let (friend, doll) = (&self.all[index], &mut company.dolls[index]);
        telling.remarks.say(format!("{}: {words}", friend.name));
        doll.mind.talking = telling.remarks.speech().map_or(0.0, |speech| speech.1 / 2.0);
        effects.speech.push(friend.voice.at(doll.poses[1].position + EARS));
        effects.event("say", &friend.id);
    }
}
