//! Keeps the mix on the best output that there is, as outputs come and go.

use std::fmt;

/// A device that can play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Output {
    pub(crate) name: String,
    pub(crate) id: String,
}

impl fmt::Display for Output {
    /// As the player is offered it, and so as their settings name it.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.id)
    }
}

/// The system's sound devices.
pub(crate) trait Outputs {
    /// Plays until it is dropped.
    type Stream;

    fn list(&self) -> Vec<Output>;
    /// With no `output`, opens the system's default. An error is the reason, in words.
    fn open(&self, output: Option<&Output>) -> Result<Self::Stream, String>;
    fn is_lost(&self, stream: &Self::Stream) -> bool;
}

pub(crate) struct Connection<O: Outputs> {
    outputs: O,
    /// Part of `name (id)`, in lower case.
    wanted: Option<String>,
    stream: Option<O::Stream>,
    /// Whether the stream is where it was wanted, so that there is nothing better to look for.
    settled: bool,
    /// The last thing that was logged, so that it is not said twice.
    said: String,
}

impl<O: Outputs> Connection<O> {
    pub(crate) fn new(outputs: O, wanted: Option<&str>) -> Self {
        let wanted = wanted.filter(|part| !part.is_empty()).map(str::to_lowercase);
        Self { outputs, wanted, stream: None, settled: false, said: String::new() }
    }

    /// To be called at once, and then about once a second.
    pub(crate) fn check(&mut self) {
        if self.stream.take_if(|stream| self.outputs.is_lost(stream)).is_some() {
            self.settled = false;
        }
        if !self.settled {
            self.connect();
        }
    }

    fn connect(&mut self) {
        if let Some(output) = self.find_wanted()
            && let Ok(stream) = self.outputs.open(Some(&output))
        {
            (self.stream, self.settled) = (Some(stream), true);
            return self.say(format!("sound is playing on {}", output.name));
        }
        if self.stream.is_none() {
            match self.outputs.open(None) {
                Ok(stream) => self.stream = Some(stream),
                Err(reason) => {
                    tracing::debug!("the default sound output did not open: {reason}");
                    return self.say("no sound output is available, so the game is silent until one is".into());
                }
            }
        }
        match &self.wanted {
            Some(wanted) => self.say(format!("no sound output like \"{wanted}\" is available, so the default is used")),
            None => {
                self.settled = true;
                self.said.clear();
            }
        }
    }

    /// A whole name or id is preferred to part of one.
    fn find_wanted(&self) -> Option<Output> {
        let wanted = self.wanted.as_deref()?;
        let listed = self.outputs.list();
        let find = |matches: &dyn Fn(String) -> bool| {
            listed
                .iter()
                .find(|&it| [&it.name, &it.id, &it.to_string()].iter().any(|text| matches(text.to_lowercase())))
        };
        find(&|text| text == wanted).or_else(|| find(&|text| text.contains(wanted))).cloned()
    }

    fn say(&mut self, news: String) {
        if news != self.said {
            if self.settled {
                tracing::info!("{news}");
            } else {
                tracing::warn!("{news}");
            }
            self.said = news;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    /// The first that is plugged in is the default. A stream is its output's name.
    #[derive(Default)]
    struct Sockets {
        plugged: RefCell<Vec<&'static str>>,
        attempts: Cell<u32>,
    }

    impl Outputs for Sockets {
        type Stream = String;

        fn list(&self) -> Vec<Output> {
            let output = |name: &&str| Output { name: name.to_string(), id: format!("{{ID-{}}}", name.len()) };
            self.plugged.borrow().iter().map(output).collect()
        }

        fn open(&self, output: Option<&Output>) -> Result<String, String> {
            self.attempts.set(self.attempts.get() + 1);
            output.or(self.list().first()).map(|output| output.name.clone()).ok_or("nothing is plugged in".into())
        }

        fn is_lost(&self, stream: &String) -> bool {
            !self.plugged.borrow().contains(&stream.as_str())
        }
    }

    /// Each step is what is plugged in, and where the sound should then be.
    fn check(wanted: Option<&str>, steps: &[(&[&'static str], Option<&str>)]) {
        let mut connection = Connection::new(Sockets::default(), wanted);
        for (plugged, expected) in steps {
            connection.outputs.plugged.replace(plugged.to_vec());
            connection.check();
            assert_eq!(connection.stream.as_deref(), *expected, "with {plugged:?}");
        }
    }

    #[test]
    fn starts_with_no_device_and_recovers_from_losing_one() {
        check(None, &[(&[], None), (&["Desk"], Some("Desk")), (&[], None), (&[], None), (&["USB"], Some("USB"))]);
    }

    #[test]
    fn uses_the_default_only_while_the_wanted_device_is_away() {
        let (desk, both): (&[_], &[_]) = (&["Desk"], &["Desk", "Big Headset"]);
        for wanted in ["headSET", "{id-11}"] {
            let (away, here) = ((desk, Some("Desk")), (both, Some("Big Headset")));
            check(Some(wanted), &[away, here, away, (&[], None), here]);
        }
        check(Some("desk"), &[(&["Desk 2", "Desk"], Some("Desk"))]);
    }

    #[test]
    fn an_output_is_found_by_the_words_that_it_is_listed_in() {
        let plugged = ["Desk", "Big Headset"];
        let listed = Sockets { plugged: plugged.to_vec().into(), ..Sockets::default() }.list();
        check(Some(&listed[1].to_string()), &[(&plugged, Some("Big Headset"))]);
    }

    #[test]
    fn a_stream_that_is_playing_is_left_alone() {
        for wanted in [None, Some("desk"), Some("absent")] {
            let mut connection = Connection::new(Sockets::default(), wanted);
            connection.outputs.plugged.replace(vec!["Desk"]);
            (0..100).for_each(|_| connection.check());
            assert_eq!(connection.outputs.attempts.get(), 1);
        }
    }
}
