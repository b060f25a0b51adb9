//! The keys that nothing has taken once a level is read.

use toml::de::{DeTable, DeValue};

use super::problem::MAX_PROBLEMS;
use super::{Level, spelling};

impl Level<'_> {
    pub(super) fn report_unknown(&mut self) {
        let left = std::mem::take(&mut self.document.table);
        self.report_unknown_in("", left);
    }

    fn report_unknown_in(&mut self, prefix: &str, table: DeTable) {
        for (key, value) in table.into_iter().take(MAX_PROBLEMS) {
            let (whole, inside) = (format!("{prefix}{key}"), format!("{prefix}{key}."));
            let has_sections = !self.outline.keys_in(&inside).is_empty();
            match value.into_inner() {
                DeValue::Table(inner) if has_sections => self.report_unknown_in(&inside, inner),
                _ if has_sections => _ = self.report::<()>(key.span(), format!("`{key}` is a table: write [{whole}]")),
                // Loading stopped before it got to this.
                _ if self.outline.0.contains_key(&whole) => {}
                _ => {
                    // That a misspelt section is missing need not be told as well.
                    let meant = spelling::nearest(key.get_ref(), self.outline.keys_in(prefix));
                    let meant = meant.map(|meant| format!("{prefix}{meant}"));
                    self.problems.retain(|problem| meant.is_none() || problem.lack != meant);
                    let advice = self.outline.advice(prefix, key.get_ref());
                    self.report::<()>(key.span(), format!("nothing uses `{key}` here{advice}"));
                }
            }
        }
    }
}
