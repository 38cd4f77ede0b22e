//! Numeric kernels as the TOSA specification defines them.
//!
//! A kernel takes [`Tensor`]s and returns a new one, or an [`Error`] that says why there is no
//! result. It knows nothing of ops or of the IR. Every kernel keeps these promises:
//!
//! - No input makes it panic, and a [`Budget`] bounds the kernels whose cost can exceed the size of
//!   their operands.
//! - Where splats give a splat, the cost does not depend on their shape.
//! - Results are the same on every machine, with any vector instructions and any number of threads.
//!
//! Tensors hold MLIR's storage bytes. Arithmetic loads them into a wider machine number, computes,
//! and rounds once when storing, so that each kernel is written once for all element types.
//!
//! ```
//! use tosa_kernels::{BinaryOp, Budget, ElementType, Error, Tensor, binary};
//!
//! let column = Tensor::from_integers(ElementType::I8, &[2, 1], &[10, 100])?;
//! let row = Tensor::from_integers(ElementType::I8, &[1, 2], &[1, 2])?;
//! let sum = binary(BinaryOp::Add, &column, &row, Budget::DEFAULT)?;
//! assert_eq!(sum.to_integers()?, [11, 12, 101, 102]);
//!
//! let overflow = binary(BinaryOp::Add, &sum, &column, Budget::DEFAULT);
//! assert!(matches!(overflow, Err(Error::Unpredictable(_))));
//! # Ok::<(), Error>(())
//! ```

mod budget;
mod element;
mod error;
mod map;
mod number;
mod parallel;
mod simd;
mod tensor;
mod view;

mod families;

pub use budget::Budget;
pub use element::{BlockValue, ElementType};
pub use error::{Error, Fault, Position, Result};
pub use families::*;
pub use tensor::{Storage, Tensor, coordinates};
pub use tosa_float::FloatFormat;
