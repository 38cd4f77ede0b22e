//! What `--print-summary` tells about a model.

mod activations;
mod brief;
mod lister;
mod weights;

use std::cmp::Reverse;
use std::iter::Sum;

use foldhash::HashMap;
use serde::Serialize;
use tosa_dialects::func;
use tosa_dialects::target::Target;
use tosa_ir::{Module, OpRef, TypeRef};

use self::lister::Lister;
use crate::cost::LiveBytes;

/// How many ops [`Summary::costliest`] lists.
const COSTLIEST: usize = 10;

/// The figures of a module. Each op counts once, even in a loop or in a function that is called twice.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub functions: Vec<FunctionSummary>,
    /// The least target that the ops suit. There is none if one is not valid TOSA.
    pub target: Option<TargetSummary>,
    /// By kind of op, the costliest first.
    pub kinds: Vec<KindSummary>,
    pub total: Figures,
    /// The most bytes of activations that are live at once, if each op stores its results.
    pub peak_bytes: u128,
    /// The same on a back end that fuses ops.
    pub fused_peak_bytes: u128,
    /// Whether some size is unknown, so that the figures rest on a guess.
    pub has_dynamic_sizes: bool,
    /// The costliest first.
    pub costliest: Vec<OpSummary>,
}

#[derive(Clone, Debug, Serialize)]
pub struct FunctionSummary {
    pub name: String,
    pub is_public: bool,
    pub inputs: Vec<ValueSummary>,
    pub outputs: Vec<ValueSummary>,
    /// All but constants and the final `return`, in the order of the text.
    pub ops: Vec<OpSummary>,
}

/// An input or an output of a function.
#[derive(Clone, Debug, Serialize)]
pub struct ValueSummary {
    /// As it is printed, such as `%arg0`.
    pub value: String,
    /// What the model calls it.
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub ty: String,
    /// A dynamic size is absent, and so is the shape of an unranked tensor.
    pub shape: Option<Vec<Option<i64>>>,
    /// The type that its elements are stored in.
    pub element: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct TargetSummary {
    pub version: String,
    pub level: &'static str,
    pub profiles: Vec<&'static str>,
    pub extensions: Vec<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
pub struct KindSummary {
    pub op: String,
    #[serde(flatten)]
    pub figures: Figures,
}

/// What some ops add up to.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Figures {
    pub count: usize,
    pub multiply_adds: u128,
    /// The constants that the ops are the first to read, directly or through ops on constants.
    pub weight_bytes: u128,
    /// The estimate by which `-O` chooses, in the time that moving one byte takes.
    pub cost: u128,
}

#[derive(Clone, Debug, Serialize)]
pub struct OpSummary {
    pub op: String,
    /// As they are printed.
    pub results: Vec<String>,
    /// In short, such as `1x8xf32`.
    pub result_types: Vec<String>,
    /// A constant is its value if that is short, and otherwise its type.
    pub operands: Vec<String>,
    /// Those that are not what one would assume, such as `stride=[2,2]`.
    pub properties: Vec<String>,
    pub layer: Option<String>,
    /// How many regions are around it in its function.
    pub depth: usize,
    pub multiply_adds: u128,
    pub weight_bytes: u128,
    pub cost: u128,
}

impl Sum for Figures {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            count: sum.count + part.count,
            multiply_adds: sum.multiply_adds + part.multiply_adds,
            weight_bytes: sum.weight_bytes + part.weight_bytes,
            cost: sum.cost + part.cost,
        })
    }
}

impl OpSummary {
    fn figures(&self) -> Figures {
        let Self { multiply_adds, weight_bytes, cost, .. } = *self;
        Figures { count: 1, multiply_adds, weight_bytes, cost }
    }
}

impl Summary {
    /// The summary of a verified module. It reads no weights.
    pub fn of(module: &Module) -> Self {
        let root = module.root();
        let defined: Vec<OpRef<'_>> = root.walk().filter(|&op| func::is_defined(op)).collect();
        let mut lister = Lister::new(root);
        let functions: Vec<_> = defined.iter().map(|&function| lister.function(function)).collect();
        let ops = || functions.iter().flat_map(|function| &function.ops);

        let mut kinds = HashMap::<&str, Vec<Figures>>::default();
        ops().for_each(|op| kinds.entry(&op.op).or_default().push(op.figures()));
        let kind = |(op, each): (&str, Vec<Figures>)| KindSummary {
            op: op.to_owned(),
            figures: each.into_iter().sum(),
        };
        let mut kinds: Vec<_> = kinds.into_iter().map(kind).collect();
        kinds.sort_by(|a, b| (b.figures.cost, &a.op).cmp(&(a.figures.cost, &b.op)));
        let mut costly: Vec<_> = ops().filter(|op| op.cost > 0).collect();
        costly.sort_by_key(|op| Reverse(op.cost));
        let costliest = costly.into_iter().take(COSTLIEST).cloned().collect();

        let blocks = || defined.iter().flat_map(|function| function.walk()).flat_map(OpRef::blocks);
        let values = blocks()
            .flat_map(|block| block.arguments().chain(block.ops().flat_map(OpRef::results)));
        let bodies = || defined.iter().flat_map(|function| function.blocks());
        let plain_peak = |block| activations::peak(block, &lister.weights);
        let fused_peak = |block| LiveBytes::of(block).peak.min(plain_peak(block));
        Self {
            target: Target::least_for(root).map(TargetSummary::of),
            kinds,
            total: ops().map(OpSummary::figures).sum(),
            peak_bytes: bodies().map(plain_peak).max().unwrap_or(0),
            fused_peak_bytes: blocks().map(fused_peak).max().unwrap_or(0),
            has_dynamic_sizes: { values }.any(|value| is_dynamic(value.ty())),
            costliest,
            functions,
        }
    }
}

fn is_dynamic(ty: TypeRef<'_>) -> bool {
    ty.is_tensor() && ty.static_shape().is_none()
}

impl TargetSummary {
    fn of(target: Target) -> Self {
        Self {
            version: target.version.to_string(),
            level: tosa_dialects::target::LEVEL_NAMES[target.level as usize],
            profiles: target.features.profiles().names().collect(),
            extensions: target.features.extensions().names().collect(),
        }
    }
}
