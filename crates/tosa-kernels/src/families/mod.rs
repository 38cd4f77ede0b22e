//! The kernels, in one file for each family of the specification.

mod binary;
mod block_scaled;
mod comparison;
mod contraction;
mod conversion;
mod convolution;
mod fourier;
mod gather;
mod layout;
mod panel;
mod pool;
mod reduction;
mod resize;
mod shape;
mod tiles;
mod unary;
mod window;

pub use binary::{BinaryOp, binary, mul};
pub use block_scaled::{join_scales, split_scales, to_block_scaled};
pub use comparison::{Comparison, NanMode, clamp, compare, select};
pub use conversion::{Rescale, apply_scale, cast, rescale, saturating_cast, table};
pub use convolution::{Product, conv, depthwise_conv2d, matmul, matmul_t, transpose_conv2d};
pub use fourier::{fft2d, rfft2d};
pub use gather::{densify, gather, scatter};
pub use layout::{broadcast, concat, pad, reshape, reverse, slice, tile, transpose};
pub use pool::{avg_pool2d, max_pool2d};
pub use reduction::{Reduction, argmax, argmin, reduce};
pub use resize::{Resize, ResizeMode, resize};
pub use shape::{ShapeBinaryOp, ShapeUnaryOp, shape_binary, shape_unary};
pub use unary::{UnaryOp, negate, unary};
pub use window::{Sliding, WindowAxis};
