//! Names in braces that stand for no button, and so would be shown to a player as they were typed.

use std::ops::Range;

use toml::de::DeValue;

use super::Level;
use super::fault::Value;
use super::problem::MAX_PROBLEMS;
use crate::controls::{self, Control};

impl Level<'_> {
    /// Looks at every text, since any may come to be shown.
    pub(super) fn check_placeholders(&mut self) {
        let mut slips = Vec::new();
        self.document.table.values().for_each(|value| self.find_slips(value, &mut slips));
        for (span, slip) in slips {
            let names = Control::ALL.map(|it| it.0).join(", ");
            self.report::<()>(span, format!("`{slip}` stands for no button (there are: {names})"));
        }
    }

    fn find_slips(&self, value: &Value, slips: &mut Vec<(Range<usize>, String)>) {
        match value.get_ref() {
            DeValue::Table(table) => table.values().for_each(|value| self.find_slips(value, slips)),
            DeValue::Array(items) => items.iter().for_each(|item| self.find_slips(item, slips)),
            DeValue::String(text) => {
                let unknown = controls::names_in(text).filter(|name| Control::named(name).is_none());
                for name in unknown.take((MAX_PROBLEMS + 1).saturating_sub(slips.len())) {
                    let (slip, (_, file, written)) = (format!("{{{name}}}"), self.document.locate(value.span()));
                    let at = value.span().start + file[written].find(&slip).unwrap_or(0);
                    slips.push((at..at, slip));
                }
            }
            _ => {}
        }
    }
}
