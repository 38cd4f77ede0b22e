//! The generations of TOSA text that can be written. Each LLVM release reads only its own.

use std::fmt;

/// A generation of TOSA 1.0 text, named after the LLVM release that reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Generation {
    /// Enums are strings.
    Llvm21,
    /// Enums are attributes.
    Llvm22,
    /// Hex `i1` data has a byte per element, where it had a bit.
    Llvm23,
    /// Properties are keyword clauses, where they were entries of the dictionary.
    Llvm24,
}

impl Generation {
    /// Oldest first.
    pub const ALL: [Self; 4] = [Self::Llvm21, Self::Llvm22, Self::Llvm23, Self::Llvm24];
    pub const OLDEST: Self = Self::ALL[0];
    pub const NEWEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// The name that `--emit-for` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Llvm21 => "llvm21",
            Self::Llvm22 => "llvm22",
            Self::Llvm23 => "llvm23",
            Self::Llvm24 => "llvm24",
        }
    }
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Who will read a module's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TargetVersion {
    /// The generation that the text is written in.
    pub generation: Generation,
    /// The oldest generation that should read it too. Passes add nothing that this one lacks.
    pub oldest: Generation,
}

impl TargetVersion {
    /// For text that does not tell where it is going.
    pub const DEFAULT: Self = Self { generation: Generation::Llvm23, oldest: Generation::Llvm22 };
}

impl From<Generation> for TargetVersion {
    fn from(generation: Generation) -> Self {
        Self { generation, oldest: generation }
    }
}
