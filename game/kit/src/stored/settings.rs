//! The settings file.

use sightline_core::Preferences;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Unusable;
use super::knobs::{Knob, PAGES};
use crate::level::{Fault, line_and_column, read_strictly, syntax_error};

pub(crate) const FILE: &str = "settings.toml";
const FORMAT: u32 = 1;

pub(crate) fn to_bytes(preferences: &Preferences) -> Vec<u8> {
    format!("format = {FORMAT}\n{}", toml::to_string(preferences).expect("settings are plain data")).into()
}

pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Preferences, Unusable> {
    let text = str::from_utf8(bytes).map_err(|_| Unusable::Wrong("it is not saved as UTF-8 text".into()))?;
    let wrong = |at: usize, cause: String| {
        Unusable::Wrong(format!("on line {}, {cause}", line_and_column(&text[..text.floor_char_boundary(at)]).0))
    };
    let mut table = DeTable::parse(text).map_err(|error| {
        let at = error.span().unwrap_or_default().start;
        wrong(at, syntax_error(text, at, error.message()))
    })?;
    let told = |fault: Fault| wrong(fault.span().start, fault.to_string());
    let format = table.get_mut().remove("format").map_or(Ok(FORMAT), |it| read_strictly(&it)).map_err(told)?;
    if format > FORMAT {
        return Err(Unusable::Newer(format));
    }
    let table = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    let mut preferences: Preferences = read_strictly(&table).map_err(told)?;
    for (name, knob) in PAGES.iter().flat_map(|page| page.1) {
        if let Knob::Number(field, [least, most, _], _) = *knob
            && !(least..=most).contains(field(&mut preferences))
        {
            return Err(Unusable::Wrong(format!("{} runs from {least} to {most}", name.to_lowercase())));
        }
    }
    for (action, usual) in Preferences::default().buttons {
        preferences.buttons.entry(action).or_insert(usual);
    }
    Ok(preferences)
}

#[cfg(test)]
mod tests {
    use sightline_core::{Dither, Quality};

    use super::*;

    #[test]
    fn every_knob_can_be_turned_to_both_ends_and_read_back() {
        for by in [1, -1] {
            let mut preferences = Preferences::default();
            for (_, knob) in PAGES.iter().flat_map(|page| page.1) {
                (0..61).for_each(|_| knob.turn(by, &mut preferences, || vec!["a \"loud\"\nspeaker".into()]));
            }
            assert!(preferences.invert && preferences.audio_device.is_some());
            assert_eq!(from_bytes(&to_bytes(&preferences)), Ok(preferences));
        }
    }

    #[test]
    fn a_file_is_read_as_people_type_it_and_a_slip_is_named() {
        let typed = from_bytes("\u{feff}sensitivity = 2\r\n[buttons]\r\nzoom = ['KeyZ']\r\n".as_bytes()).unwrap();
        let cased = from_bytes(b"format = 1.0\n\tquality = 'High'\ndither = 'OFF'\nbuttons.Zoom = ['KeyZ']").unwrap();
        assert_eq!((cased.quality, cased.dither, &cased.buttons), (Quality::High, Some(Dither::Off), &typed.buttons));
        assert_eq!((typed.sensitivity, typed.buttons.len()), (2.0, Preferences::default().buttons.len()));
        for (text, told) in [("volume = 7", "volume runs from 0 to 1"), ("volum = 1", "volum"), ("format = 2", "newer")]
        {
            assert!(from_bytes(text.as_bytes()).unwrap_err().to_string().contains(told), "{text}");
        }
    }
}
