//! A writer of functions that look like exported networks, layer by layer.

use std::fmt::Write;

use fastrand::Rng;

/// How the numbers of a weight are written.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Weights {
    #[default]
    Splat,
    Decimal,
    Hex,
    Resource,
}

/// What sets one kind of input apart.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub weights: Weights,
    /// The results of layers have no shape.
    pub unranked: bool,
    /// Every op has a location of its own.
    pub located: bool,
    /// Nearly every layer has types that no other has.
    pub varied: bool,
    /// There is work for the passes that legalize: wide and unsigned types, and branches.
    pub illegal: bool,
    /// There are ops of TOSA 1.1, and gathers.
    pub draft: bool,
    /// Constants have a lower rank than what they are added to.
    pub low_rank: bool,
    /// Constants are `arith.constant`.
    pub arith: bool,
}

#[derive(Clone)]
struct Value {
    name: String,
    ty: String,
    shape: Vec<usize>,
}

pub struct Network<'a> {
    rng: &'a mut Rng,
    style: Style,
    body: String,
    ops: usize,
    /// The entries of the file's `dialect_resources`.
    pub resources: Vec<String>,
}

fn tensor(shape: &[usize], element: &str) -> String {
    let sizes: String = shape.iter().map(|size| format!("{size}x")).collect();
    format!("tensor<{sizes}{element}>")
}

fn join(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl<'a> Network<'a> {
    pub fn new(rng: &'a mut Rng, style: Style) -> Self {
        Network { rng, style, body: String::new(), ops: 0, resources: Vec::new() }
    }

    /// A function of at least `ops` ops, on a channels-first image.
    pub fn function(&mut self, name: &str, ops: usize) -> String {
        let shape = vec![1, 16, 8, 8];
        let input = Value { name: "%image".to_owned(), ty: tensor(&shape, "f32"), shape };
        let mut x = input.clone();
        self.ops = 0;
        while self.ops < ops {
            x = self.layer(x);
        }
        let (body, result) = (std::mem::take(&mut self.body), &x.ty);
        let mut text = format!("func.func @{name}(%image: {}) -> {result} {{\n{body}", input.ty);
        let _ = writeln!(text, "  return {} : {result}\n}}", x.name);
        text
    }

    fn layer(&mut self, x: Value) -> Value {
        if self.style.weights != Weights::Splat {
            return self.convolution(x);
        }
        match self.rng.u8(0..if self.style.illegal || self.style.draft { 8 } else { 6 }) {
            0 | 1 => self.convolution(x),
            2 => self.softmax(x),
            3 => self.gate(x),
            4 => self.token_mixing(x),
            5 => self.normalization(x),
            _ if self.style.draft => self.draft_attention(x),
            _ => self.illegal_detour(x),
        }
    }

    /// A convolution with the transposes that PyTorch's exporter puts around it, and a ReLU.
    fn convolution(&mut self, x: Value) -> Value {
        let channels = match self.style {
            Style { varied: true, .. } => self.rng.usize(1..20_000),
            Style { weights: Weights::Splat, .. } => 16 << self.rng.usize(0..4),
            _ => 64 * self.rng.usize(2..6),
        };
        let weights = self.weights(&[channels, x.shape[1], 3, 3]);
        let weights = self.transpose(&weights, [0, 2, 3, 1]);
        let (bias, zero) = (self.splat(&[channels]), self.constant("dense<0.0>", &[1], "f32"));
        let x = self.transpose(&x, [0, 2, 3, 1]);
        let window = "acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>";
        let shape = [1, x.shape[1], x.shape[2], channels];
        let y = self.op("conv2d", &[&x, &weights, &bias, &zero, &zero], window, &shape);
        let y = self.transpose(&y, [0, 3, 1, 2]);
        self.op("clamp", &[&y], "max_val = 3.40282347E+38 : f32, min_val = 0.0 : f32", &y.shape)
    }

    fn softmax(&mut self, x: Value) -> Value {
        let row = [1, x.shape[1], x.shape[2], 1];
        let largest = self.op("reduce_max", &[&x], "axis = 3 : i32", &row);
        let shifted = self.op("sub", &[&x, &largest], "", &x.shape);
        let powers = self.op("exp", &[&shifted], "", &x.shape);
        let total = self.op("reduce_sum", &[&powers], "axis = 3 : i32", &row);
        let scale = self.op("reciprocal", &[&total], "", &row);
        self.mul(&powers, &scale)
    }

    /// `x * sigmoid(x) + sigmoid(x)`, with the sigmoid computed twice.
    fn gate(&mut self, x: Value) -> Value {
        let [first, second] = [(); 2].map(|()| self.op("sigmoid", &[&x], "", &x.shape));
        let gated = self.mul(&x, &first);
        self.op("add", &[&gated, &second], "", &x.shape)
    }

    /// A product over the pixels, between the chains of reshapes that transformers are full of.
    fn token_mixing(&mut self, x: Value) -> Value {
        let (channels, pixels) = (x.shape[1], x.shape[2] * x.shape[3]);
        let flat = self.reshape(&x, &[channels, pixels]);
        let batch = self.reshape(&flat, &[1, channels, pixels]);
        let (matrix, zero) =
            (self.splat(&[1, pixels, pixels]), self.constant("dense<0.0>", &[1], "f32"));
        let mixed = self.op("matmul", &[&batch, &matrix, &zero, &zero], "", &batch.shape);
        self.reshape(&mixed, &x.shape)
    }

    fn normalization(&mut self, x: Value) -> Value {
        let per_channel = &[1, x.shape[1], 1, 1][usize::from(self.style.low_rank)..];
        let [mean, variance, epsilon] = [(); 3].map(|()| self.splat(per_channel));
        let variance = self.op("add", &[&variance, &epsilon], "", per_channel);
        let scale = self.op("rsqrt", &[&variance], "", per_channel);
        let centered = self.op("sub", &[&x, &mean], "", &x.shape);
        self.mul(&centered, &scale)
    }

    /// Looks rows up, and mixes those that a mask keeps.
    fn draft_attention(&mut self, x: Value) -> Value {
        let (channels, pixels) = (x.shape[1], x.shape[2] * x.shape[3]);
        let rows = self.reshape(&x, &[1, channels, pixels]);
        let indices = self.constant("dense<1>", &[1, channels], "i32");
        let rows = self.op("gather", &[&rows, &indices], "", &rows.shape);
        let (ty, flags) = (&rows.ty, tensor(&rows.shape, "i1"));
        let text = format!("tosa.equal {0}, {0} : ({ty}, {ty}) -> {flags}", rows.name);
        let mask = self.define(text, flags, &rows.shape);
        let mask = self.op("cast", &[&mask], "", &rows.shape);
        let (kept, matrix) = (self.mul(&rows, &mask), self.splat(&[1, pixels, pixels]));
        let zero = self.constant("dense<0.0>", &[1], "f32");
        let mixed = self.op("matmul_t", &[&kept, &matrix, &zero, &zero], "", &rows.shape);
        self.reshape(&mixed, &x.shape)
    }

    fn illegal_detour(&mut self, x: Value) -> Value {
        let (shape, name, ty) = (&x.shape, &x.name, &x.ty);
        match self.rng.usize(0..5) {
            kind @ 0..3 => {
                let other = tensor(shape, ["f64", "i64", "ui8"][kind]);
                let there = self.define(
                    format!("tosa.cast {name} : ({ty}) -> {other}"),
                    other.clone(),
                    shape,
                );
                let text = format!(
                    "tosa.reverse {} {{axis = 2 : i32}} : ({other}) -> {other}",
                    there.name
                );
                let reversed = self.define(text, other.clone(), shape);
                self.define(
                    format!("tosa.cast {} : ({other}) -> {ty}", reversed.name),
                    ty.clone(),
                    shape,
                )
            }
            3 => {
                let test = self.constant("dense<true>", &[], "i1").name;
                let branch = |op| {
                    format!(
                        "{{\n    %y = tosa.{op} {name} : ({ty}) -> {ty}\n    tosa.yield %y : {ty}\n  }}"
                    )
                };
                let regions = [branch("abs"), branch("tanh")].join(", ");
                self.define(
                    format!("\"tosa.cond_if\"({test}) ({regions}) : (tensor<i1>) -> {ty}"),
                    ty.clone(),
                    shape,
                )
            }
            _ => {
                let channels = shape[1];
                let x = self.transpose(&x, [0, 2, 3, 1]);
                let (weights, bias) = (self.splat(&[1, 1, channels, 1]), self.splat(&[channels]));
                let zero = self.constant("dense<0.0>", &[1], "f32");
                let window = "acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>";
                let y = self.op(
                    "depthwise_conv2d",
                    &[&x, &weights, &bias, &zero, &zero],
                    window,
                    &x.shape,
                );
                self.transpose(&y, [0, 3, 1, 2])
            }
        }
    }

    fn mul(&mut self, x: &Value, y: &Value) -> Value {
        let shift = self.constant("dense<0>", &[1], "i8");
        self.op("mul", &[x, y, &shift], "", &x.shape)
    }

    fn transpose(&mut self, x: &Value, perms: [usize; 4]) -> Value {
        let attributes = format!("perms = array<i32: {}>", join(perms));
        self.op("transpose", &[x], &attributes, &perms.map(|axis| x.shape[axis]))
    }

    fn reshape(&mut self, x: &Value, shape: &[usize]) -> Value {
        let (rank, sizes) = (shape.len(), join(shape));
        let ty = format!("!tosa.shape<{rank}>");
        let text = format!(
            "tosa.const_shape {{values = dense<[{sizes}]> : tensor<{rank}xindex>}} : () -> {ty}"
        );
        let sizes = self.define(text, ty, &[]);
        self.op("reshape", &[x, &sizes], "", shape)
    }

    fn weights(&mut self, shape: &[usize]) -> Value {
        if self.style.weights == Weights::Splat {
            return self.splat(shape);
        }
        let count = shape.iter().product();
        let values: Vec<_> = (0..count).map(|_| (self.rng.f32() - 0.5) / 8.0).collect();
        let hex = || {
            const_hex::encode_upper(
                values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>(),
            )
        };
        let literal = match self.style.weights {
            Weights::Decimal => {
                let mut items: Vec<_> = values.iter().map(|value| format!("{value:.8e}")).collect();
                for &size in shape.iter().rev() {
                    items = items.chunks(size).map(|row| format!("[{}]", row.join(", "))).collect();
                }
                format!("dense<{}>", items[0])
            }
            Weights::Resource => {
                let name = format!("weights_{}", self.resources.len());
                self.resources.push(format!("{name}: \"0x04000000{}\"", hex()));
                format!("dense_resource<{name}>")
            }
            _ => format!("dense<\"0x{}\">", hex()),
        };
        self.constant(&literal, shape, "f32")
    }

    fn splat(&mut self, shape: &[usize]) -> Value {
        let literal = format!("dense<{:?}>", f32::from(self.rng.u16(1..1024)) / 64.0);
        self.constant(&literal, shape, "f32")
    }

    fn constant(&mut self, literal: &str, shape: &[usize], element: &str) -> Value {
        let ty = tensor(shape, element);
        if self.style.arith {
            return self.define(format!("arith.constant {literal} : {ty}"), ty, shape);
        }
        self.define(
            format!("\"tosa.const\"() <{{values = {literal} : {ty}}}> : () -> {ty}"),
            ty,
            shape,
        )
    }

    fn op(&mut self, name: &str, operands: &[&Value], attributes: &str, shape: &[usize]) -> Value {
        let ty =
            if self.style.unranked { "tensor<*xf32>".to_owned() } else { tensor(shape, "f32") };
        let names = join(operands.iter().map(|operand| &operand.name));
        let types = join(operands.iter().map(|operand| &operand.ty));
        let attributes =
            if attributes.is_empty() { String::new() } else { format!(" {{{attributes}}}") };
        self.define(format!("tosa.{name} {names}{attributes} : ({types}) -> {ty}"), ty, shape)
    }

    fn define(&mut self, text: String, ty: String, shape: &[usize]) -> Value {
        let (number, name) = (self.ops, format!("%{}", self.ops));
        self.ops += 1;
        let _ = write!(self.body, "  {name} = {text}");
        if self.style.located {
            let _ = write!(self.body, " loc(\"layer_{number}\"(\"model.py\":{}:8))", number % 900);
        }
        self.body.push('\n');
        Value { name, ty, shape: shape.to_vec() }
    }
}
