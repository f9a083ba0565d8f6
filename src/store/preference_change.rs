//! Settings are saved one by one, so a copy of the program writes back none that it did not change.

use super::Preferences;

#[derive(Debug, Clone)]
pub(super) struct PreferenceChange {
    pub before: Preferences,
    pub after: Preferences,
}

impl PreferenceChange {
    pub fn then(self, later: PreferenceChange) -> PreferenceChange {
        PreferenceChange {
            before: self.before,
            after: later.after,
        }
    }

    pub fn applied_to(&self, stored: Preferences) -> Preferences {
        let PreferenceChange { before, after } = self.clone();
        macro_rules! each_of {
            ($($field:ident),*) => {
                Preferences {
                    $($field: if after.$field == before.$field { stored.$field } else { after.$field }),*
                }
            };
        }
        each_of!(
            volume,
            muted,
            language,
            pace,
            hints,
            slip_warnings,
            show_circuit,
            reduced_motion,
            high_contrast,
            fullscreen
        )
    }
}
