//! What it takes to stream, load, reshape or transpose one tensor.

use tosa_dialects::Sizes;
use tosa_dialects::sizes::permute;
use tosa_ir::{DYNAMIC, ValueRef};

use super::{IRREGULAR_PASS, LANES, LAUNCH, product, whole};

/// Constants come from a slower memory than activations.
const CONSTANT_BYTE: f64 = 4.0;
/// An accelerator's kernel walks this many axes. Any before them, such as the batch, are a loop.
const KERNEL_AXES: usize = 3;
/// Rotating three axes takes this much longer than exchanging two, as some accelerators do it in two.
const ROTATION: f64 = 1.3;
/// What a dynamic size other than the batch is taken to be.
const TYPICAL_SIZE: i64 = 16;

/// What the cost of a tensor depends on.
#[derive(Clone)]
pub(crate) struct Footprint {
    pub(super) shape: Sizes,
    /// The bytes of one element.
    pub(super) width: f64,
    /// Whether it holds integers, which are what accelerators compute on.
    pub(super) is_accelerated: bool,
}

impl Footprint {
    pub fn of(value: ValueRef<'_>) -> Self {
        let element = value.ty().element();
        let width = element.byte_width().unwrap_or(1) as f64;
        let kind = Self { shape: Sizes::new(), width, is_accelerated: is_accelerated(value) };
        kind.with_shape(value.ty().shape().unwrap_or_default())
    }

    pub fn with_shape(&self, shape: &[i64]) -> Self {
        let typical = |(axis, &size): (usize, &i64)| match size {
            DYNAMIC if axis == 0 => 1,
            DYNAMIC => TYPICAL_SIZE,
            size => size,
        };
        Self { shape: shape.iter().enumerate().map(typical).collect(), ..*self }
    }

    pub(super) fn elements(&self) -> f64 {
        product(&self.shape)
    }

    /// How many times longer its rows take than if they filled their vectors.
    fn slack(&self) -> f64 {
        let row = self.shape.last().map_or(1.0, |&size| size.max(1) as f64);
        (LANES / row).max(1.0)
    }

    /// The bytes that a pass over it moves.
    pub(super) fn bytes(&self) -> f64 {
        self.elements() * self.width * if self.is_accelerated { self.slack() } else { 1.0 }
    }

    /// The steps of the loop around a kernel.
    pub(super) fn batch(&self) -> f64 {
        let looped = &self.shape[..self.shape.len().saturating_sub(KERNEL_AXES)];
        if self.is_accelerated { product(looped) } else { 1.0 }
    }

    /// The time to load it, were it a constant.
    pub(super) fn load_time(&self) -> f64 {
        CONSTANT_BYTE * self.elements() * self.width
    }

    /// No element moves, but the tensor must be stored in plain row-major order.
    pub(super) fn reshape_time(&self) -> f64 {
        LAUNCH / 2.0 + self.elements() * self.width / LANES
    }

    /// The cost of a `tosa.reshape` of this tensor.
    pub fn reshape(&self) -> u128 {
        whole(self.reshape_time())
    }

    /// The cost of a `tosa.transpose` of this tensor.
    pub fn transpose(&self, perms: &[i64]) -> u128 {
        whole(self.transpose_time(perms))
    }

    /// The cost of a transpose of this tensor that makes one pass at full speed.
    pub fn fastest_transpose(&self) -> u128 {
        whole(IRREGULAR_PASS * (LAUNCH + self.elements() * self.width))
    }

    pub(super) fn transpose_time(&self, perms: &[i64]) -> f64 {
        if perms.len() != self.shape.len() {
            return LAUNCH;
        }
        // Axes of size 1 play no part.
        let is_long = |axis: &i64| self.shape[*axis as usize] != 1;
        let long: Sizes = (0..perms.len() as i64).filter(is_long).collect();
        let renumbered = |axis| long.partition_point(|&other| other < axis) as i64;
        let perms: Sizes = perms.iter().copied().filter(is_long).map(renumbered).collect();
        let pass = self.with_shape(&permute(&self.shape, &long)).transpose_pass(&perms);
        // Each axis beyond the kernel's takes several more passes to put in its place.
        let extra = if self.is_accelerated { long.len().saturating_sub(KERNEL_AXES) } else { 0 };
        let moves_all =
            perms.len() == KERNEL_AXES && (0..).zip(&perms).all(|(axis, &from)| axis != from);
        pass * (1.0 + IRREGULAR_PASS * extra as f64)
            * if moves_all && self.is_accelerated { ROTATION } else { 1.0 }
    }

    /// One pass, whose speed depends on the runs that it writes and reads.
    pub(super) fn transpose_pass(&self, perms: &[i64]) -> f64 {
        let bytes = self.elements() * self.width;
        if !self.is_accelerated {
            return IRREGULAR_PASS * (LAUNCH + bytes);
        }
        let result = self.with_shape(&permute(&self.shape, perms));
        // It goes tile by tile. Where an outer axis grows many times over, the tiles are slivers.
        let outer = self.shape.iter().zip(&result.shape).rev().skip(1);
        let growth: f64 = outer.map(|(&old, &new)| (new as f64 / old as f64).max(1.0)).product();
        let slivers = if self.shape.len() <= KERNEL_AXES { growth / LANES } else { 1.0 };
        let slowdown = result.slack().max(slivers) + (self.slack() - 1.0) / LANES;
        IRREGULAR_PASS * (LAUNCH + bytes * slowdown)
    }
}

pub(crate) fn is_accelerated(value: ValueRef<'_>) -> bool {
    value.ty().element().integer_storage().is_some()
}

/// The size of a tensor, with the usual guess for a dynamic size.
pub(crate) fn tensor_bytes(value: ValueRef<'_>) -> u128 {
    let footprint = Footprint::of(value);
    if value.ty().is_tensor() { whole(footprint.elements() * footprint.width) } else { 0 }
}
