//! No pipeline panics or hangs on a valid module, and what it leaves can be printed and read again.

#![no_main]

use libfuzzer_sys::Corpus;
use tosa_fuzz::{assert_readable, mutate, read};
use tosa_passes::{Pipeline, Settings};

const PIPELINES: [&str; 6] = [
    "optimize",
    "canonicalize,cse",
    "tosa-infer-shapes,tosa-layerwise-constant-fold,tosa-reduce-transposes",
    "tosa-narrow-i64-to-i32,tosa-narrow-f64-to-f32,tosa-convert-integer-type-to-signless",
    "tosa-optional-decompositions,tosa-isolate-regions,constant-fold",
    "tosa-attach-target,tosa-validate",
];

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus {
    for pipeline in PIPELINES {
        let Ok(mut module) = read(input, Default::default()) else { return Corpus::Reject };
        let pipeline = Pipeline::parse(pipeline).expect("these passes exist");
        let fast_math = input.len().is_multiple_of(2);
        let settings = Settings { fast_math, ..Settings::default() };
        if pipeline.run(&mut module, settings, &mut ()).is_ok() {
            assert_readable(module);
        }
    }
    Corpus::Keep
});
