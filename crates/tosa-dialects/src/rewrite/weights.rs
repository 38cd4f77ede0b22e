//! Where an op keeps the numbers that make each channel of its result.

use std::ops::Range;

/// Describes an op whose result is linear in one operand, and has its channels on the last axis.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    pub operand: usize,
    pub channels: ChannelAxes,
    /// The operand that is added to each channel.
    pub bias: Option<usize>,
}

/// The axes of the weights that run over the result's channels.
#[derive(Clone, Copy, Debug)]
pub enum ChannelAxes {
    First,
    Last,
    LastTwo,
    SecondToLast,
}

impl Weights {
    /// The weights of a convolution, which follow its input and precede its bias.
    pub const fn of_convolution(channels: ChannelAxes) -> Self {
        Self { operand: 1, channels, bias: Some(2) }
    }

    /// The second factor of a matrix product.
    pub const fn of_product(channels: ChannelAxes) -> Self {
        Self { operand: 1, channels, bias: None }
    }

    /// The axis of weights of this rank that runs over the channels of the op's first operand.
    pub fn input_axis(&self, rank: usize) -> usize {
        match self.channels {
            ChannelAxes::First | ChannelAxes::SecondToLast => rank - 1,
            ChannelAxes::Last | ChannelAxes::LastTwo => rank - 2,
        }
    }

    /// The channel axes of weights of this rank, which is at least 2.
    pub fn channel_axes(&self, rank: usize) -> Range<usize> {
        match self.channels {
            ChannelAxes::First => 0..1,
            ChannelAxes::Last => rank - 1..rank,
            ChannelAxes::LastTwo => rank - 2..rank,
            ChannelAxes::SecondToLast => rank - 2..rank - 1,
        }
    }
}
