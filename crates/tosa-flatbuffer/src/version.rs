//! The version of TOSA that a file states.

use std::fmt::{self, Display};

use tosa_dialects::target::Version;

/// The module attribute that keeps a file's version.
pub(crate) const ATTRIBUTE: &str = "tosa.fbs_version";

/// It displays as `1.0.0`, or as `1.1.0d` for a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileVersion {
    pub numbers: [i32; 3],
    pub is_draft: bool,
}

impl FileVersion {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_suffix('d').unwrap_or(text);
        let numbers: Option<Vec<i32>> = digits.split('.').map(|part| part.parse().ok()).collect();
        Some(Self { numbers: numbers?.try_into().ok()?, is_draft: digits != text })
    }

    /// The version of the specification, if its files are supported.
    pub(crate) fn specification(self) -> Option<Version> {
        match self.numbers {
            [1, 0, _] => Some(Version::V1_0),
            [1, 1, _] => Some(Version::V1_1),
            _ => None,
        }
    }
}

impl From<Version> for FileVersion {
    fn from(version: Version) -> Self {
        match version {
            Version::V1_0 => Self { numbers: [1, 0, 0], is_draft: false },
            Version::V1_1 => Self { numbers: [1, 1, 0], is_draft: true },
        }
    }
}

impl Display for FileVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch] = self.numbers;
        write!(f, "{major}.{minor}.{patch}{}", if self.is_draft { "d" } else { "" })
    }
}
