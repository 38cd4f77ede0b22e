//! Why `--constant-fold` leaves an op on constants.

use std::fmt;

use tosa_kernels::Error;

#[derive(Clone, Copy)]
pub(super) enum Refusal {
    Grows,
    Widens,
    Costs,
    Target,
    Kernel(Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        if error == Error::TooLarge { Self::Grows } else { Self::Kernel(error) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grows => f.write_str("the constants would grow by more than max-growth"),
            Self::Widens => f.write_str("it widens more elements than max-widening"),
            Self::Costs => f.write_str("a back end would take longer to load its result"),
            Self::Target => f.write_str("the target has no such constant"),
            Self::Kernel(error) => error.fmt(f),
        }
    }
}
