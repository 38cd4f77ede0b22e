//! The inputs, each of which stresses one cost.

use clap::ValueEnum;
use fastrand::Rng;
use tosa_opt::{Format, Options, Session, Source};

use crate::network::{Network, Style, Weights};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Workload {
    Tiny,
    Chunks,
    Ops,
    Generic,
    Functions,
    Calls,
    Unranked,
    LowRank,
    Located,
    Varied,
    Illegal,
    Draft,
    Arith,
    Decimals,
    Hex,
    Resources,
    OpsBytecode,
    ResourcesBytecode,
    GenericWeights,
    Flatbuffer,
}

impl Workload {
    pub fn name(self) -> String {
        self.to_possible_value().expect("no variant is skipped").get_name().to_owned()
    }

    pub fn bytes(self, seed: u64, scale: f64) -> Result<Vec<u8>, tosa_opt::Error> {
        use Workload::*;
        let (original, format) = match self {
            OpsBytecode => (Ops, Format::Bytecode),
            ResourcesBytecode => (Resources, Format::Bytecode),
            Flatbuffer => (Resources, Format::Flatbuffer),
            Generic => (Ops, Format::Text),
            GenericWeights => (Resources, Format::Text),
            _ => return Ok(self.text(seed, scale).into_bytes()),
        };
        converted(original.text(seed, scale), format)
    }

    fn text(self, seed: u64, scale: f64) -> String {
        use Workload::*;
        let scaled = |count: u32| (f64::from(count) * scale).ceil() as usize;
        let style = Style {
            weights: match self {
                Decimals => Weights::Decimal,
                Hex => Weights::Hex,
                Resources => Weights::Resource,
                _ => Weights::Splat,
            },
            unranked: self == Unranked,
            located: self == Located,
            varied: self == Varied,
            illegal: self == Illegal,
            draft: self == Draft,
            low_rank: self == LowRank,
            arith: self == Arith,
        };
        let (functions, ops) = match self {
            Tiny => (1, 20),
            Chunks => (scaled(1000), 8),
            Functions | Calls => (scaled(1000), 100),
            Decimals => (1, scaled(40)),
            Hex | Resources => (1, scaled(256)),
            _ => (1, scaled(100_000)),
        };

        let mut rng = Rng::with_seed(seed);
        let mut network = Network::new(&mut rng, style);
        let mut functions: Vec<_> =
            (0..functions).map(|index| network.function(&format!("f{index}"), ops)).collect();
        if self == Calls {
            functions
                .iter_mut()
                .enumerate()
                .for_each(|(index, function)| hide_behind_call(function, index));
        }
        let mut text = functions.join(if self == Chunks { "\n// -----\n\n" } else { "\n" });
        if self == Resources {
            let blobs = network.resources.join(",\n      ");
            text += &format!(
                "{{-#\n  dialect_resources: {{\n    builtin: {{\n      {blobs}\n    }}\n  }}\n#-}}\n"
            );
        }
        text
    }
}

/// Makes `function` private. Every second one gets a public caller, and the others are dead.
fn hide_behind_call(function: &mut String, index: usize) {
    let header = function.lines().next().unwrap_or_default();
    let (_, signature) = header.split_once("(%image: ").expect("a network takes an image");
    let (input, result) =
        signature.trim_end_matches(" {").split_once(") -> ").expect("it has a result");
    let caller = format!(
        "func.func @call{index}(%image: {input}) -> {result} {{\n  \
           %0 = call @f{index}(%image) : ({input}) -> {result}\n  return %0 : {result}\n}}\n"
    );
    function.insert_str("func.func".len(), " private");
    if index.is_multiple_of(2) {
        *function += &caller;
    }
}

/// `text` in another format, where that of text is the generic form.
fn converted(text: String, format: Format) -> Result<Vec<u8>, tosa_opt::Error> {
    let mut options = Options { format: Some(format), ..Options::default() };
    options.print.generic = true;
    let (mut session, mut bytes) = (Session::new(options, ()), Vec::new());
    let module = session.read(&Source::from_text("workload", text))?;
    session.write(&module, &mut bytes)?;
    Ok(bytes)
}
