//! Remembers ops that passed, since a model repeats a few signatures many times.

use std::hash::{BuildHasher, Hasher};

use foldhash::HashSet;
use foldhash::fast::RandomState;
use tosa_ir::{AttrData, OpRef};

use super::Check;
use crate::def::constraint::declarations_of;
use crate::{OpDef, Trait};

/// With this many signatures, those that come again are mostly the recent ones.
const MAX_SIGNATURES: usize = 14 << 10;

/// A module of fewer ops repeats too little.
const WARM_UP: usize = 256;

/// Stands in a signature for dense data, where other ops have the index of their dictionary.
const DENSE: usize = u32::MAX as usize - 1;

/// All that an op's checks can read, as two hashes with random keys. The whole list of handles would
/// take five times the room, and no longer stay in the processor's cache.
type Signature = [u64; 2];

/// The ops of one module that have passed.
#[derive(Default)]
pub struct VerifierCache {
    keys: [RandomState; 2],
    passed: HashSet<Signature>,
    ops_seen: usize,
}

impl VerifierCache {
    /// Runs `check`, unless the op has passed it, or one with the same signature.
    #[inline(always)]
    pub(super) fn remembered(
        &mut self,
        op: OpRef<'_>,
        def: &OpDef,
        check: impl FnOnce() -> Check,
    ) -> Check {
        if op.is_checked() {
            return skip(check);
        }
        if !is_cacheable(def, op) {
            return check();
        }
        self.ops_seen += 1;
        op.check_with(|| {
            if self.ops_seen < WARM_UP {
                return check();
            }
            let signature = self.signature(op, def);
            if self.passed.contains(&signature) {
                skip(check)
            } else {
                check().map(|()| self.add(signature))
            }
        })
    }

    #[inline(always)]
    fn signature(&self, op: OpRef<'_>, def: &OpDef) -> Signature {
        let mut hashers = self.keys.each_ref().map(RandomState::build_hasher);
        describe(op, def, |word| hashers.iter_mut().for_each(|own| own.write_usize(word)));
        hashers.map(|hasher| hasher.finish())
    }

    #[cold]
    fn add(&mut self, signature: Signature) {
        if self.passed.len() == MAX_SIGNATURES {
            self.passed.clear();
        }
        self.passed.insert(signature);
    }
}

/// Debug builds make the check after all, in case it reads something that the cache does not watch.
#[inline(always)]
fn skip(check: impl FnOnce() -> Check) -> Check {
    if cfg!(debug_assertions)
        && let Err(error) = check()
    {
        panic!("the verifier's cache hid an error: {error:?}");
    }
    Ok(())
}

/// The checks of terminators, symbols and some others read the op's surroundings.
#[inline]
fn is_cacheable(def: &OpDef, op: OpRef<'_>) -> bool {
    op.is_plain()
        && !def.has(Trait::Terminator)
        && !def.has(Trait::Symbol)
        && !def.has(Trait::ChecksParent)
}

/// Gives `put` the handles that make up the op's signature.
#[inline(always)]
fn describe(op: OpRef<'_>, def: &OpDef, mut put: impl FnMut(usize)) {
    let (count, attributes) = (op.operand_count(), op.attributes());
    [op.name_id().index(), count, op.result_count()].into_iter().for_each(&mut put);
    // Constants seldom repeat, but their checks read only the type of dense data.
    if def.has(Trait::Constant)
        && let [only] = attributes.entries()
        && let AttrData::Dense { ty, .. } = op.module().attr(only.value).data()
    {
        [DENSE, only.name.index(), ty.index()].into_iter().for_each(&mut put);
    } else {
        put(attributes.id().index());
    }
    op.operand_types().for_each(|ty| put(ty.index()));
    if def.has_parameters {
        for (operand, declared) in op.operands().zip(declarations_of(def.operands, count)) {
            if declared.constraint.is_parameter() {
                // A block argument reads as the module, which defines no value.
                let source = operand.defining_op().unwrap_or(op.module().root());
                put(source.name_id().index());
                put(source.attributes().id().index());
            }
        }
    }
    op.result_types().for_each(|ty| put(ty.index()));
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use tosa_ir::{Attr, InsertPoint, Location, Source, Type};

    use super::*;
    use crate::{Build, Builder, new_module, tosa};

    #[test]
    #[should_panic(expected = "cache hid an error")]
    fn a_skipped_check_that_would_fail_is_caught() {
        let mut module = new_module(Source::from_text("test", ""));
        let (block, here) = (module.create_block(), Location::UNKNOWN);
        let ty = module.tensor_type(&[2], Type::F32);
        let x = module.add_argument(block, ty, here);
        let mut builder = Builder::new(&mut module, InsertPoint::End(block));
        let abs = builder.create(&tosa::ABS, here, &[x], Attr::EMPTY_DICTIONARY, &[ty]);
        let (abs, mut cache) = (module.op(abs), VerifierCache::default());
        assert!(cache.remembered(abs, &tosa::ABS, || Ok(())).is_ok());
        let _ = cache.remembered(abs, &tosa::ABS, || Err(abs.error("changed unseen")));
    }
}
