//! The names of values: their scopes, and uses that come before the definition.

use foldhash::HashMap;
use tosa_ir::{Block, Location, Module, Shift, Type, Value};

use super::Result;
use crate::errors::{error_at, quoted};

/// Numbers above this are hashed like words, which bounds the table.
const MAX_DIRECT_NUMBER: usize = 1 << 24;

/// `%name`, without its sigil. Printed IR numbers its values, so numbers index a table directly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Name<'s> {
    Number(u32),
    Word(&'s [u8]),
}

/// The consecutive values that one name stands for, or none once its scope has ended.
#[derive(Clone, Copy)]
struct Group {
    first: Value,
    count: u32,
}

impl Group {
    const ENDED: Self = Self { first: Value::from_index(0), count: 0 };
}

/// How many numbers and words were in scope.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark(usize, usize);

/// A stand-in for a value that is not defined yet.
struct Forward {
    placeholder: Value,
    offset: usize,
}

pub(super) struct ValueNames<'s> {
    direct_limit: usize,
    numbers: Vec<Option<Group>>,
    words: HashMap<&'s [u8], Group>,
    /// The names in scope, in the order of definition.
    live_numbers: Vec<u32>,
    live_words: Vec<&'s [u8]>,
    forward: HashMap<(Name<'s>, u32), Forward>,
    /// No number from this one on has been used before its definition.
    forward_numbers_end: u32,
    /// A block outside the module, whose arguments are the placeholders.
    placeholder_block: Option<Block>,
}

impl<'s> ValueNames<'s> {
    pub(super) fn new(text_len: usize) -> Self {
        Self {
            direct_limit: MAX_DIRECT_NUMBER.min(text_len / 8),
            numbers: Vec::new(),
            words: HashMap::default(),
            live_numbers: Vec::new(),
            live_words: Vec::new(),
            forward: HashMap::default(),
            forward_numbers_end: 0,
            placeholder_block: None,
        }
    }

    /// Splits `%name#3` into the name and the result's number.
    #[inline(always)]
    fn split(&self, text: &'s [u8]) -> (Name<'s>, u32) {
        match self.name(&text[1..]) {
            Name::Word(word) if let Some(hash) = word.iter().position(|&byte| byte == b'#') => {
                (self.name(&word[..hash]), decimal(&word[hash + 1..]).unwrap_or(u32::MAX))
            }
            whole => (whole, 0),
        }
    }

    #[inline(always)]
    fn name(&self, word: &'s [u8]) -> Name<'s> {
        canonical_number(word, self.direct_limit).map_or(Name::Word(word), Name::Number)
    }

    #[inline(always)]
    fn group(&self, name: Name<'s>) -> Option<Group> {
        let group = match name {
            Name::Number(number) => *self.numbers.get(number as usize)?,
            Name::Word(word) => self.words.get(word).copied(),
        };
        group.filter(|group| group.count > 0)
    }

    /// The type of the value that `text` names, if it has been defined.
    pub(super) fn type_of(&self, module: &Module, text: &'s [u8]) -> Option<Type> {
        let (name, number) = self.split(text);
        let group = self.group(name).filter(|group| number < group.count)?;
        Some(module.value(Value::from_index(group.first.index() + number as usize)).type_id())
    }

    /// The value that `text` names, which must have type `ty`.
    #[inline]
    pub(super) fn resolve(
        &mut self,
        module: &mut Module,
        text: &'s [u8],
        offset: usize,
        ty: Type,
    ) -> Result<Value> {
        let value = self.lookup(module, self.split(text), offset, ty)?;
        let prior = module.value(value);
        if prior.type_id() != ty {
            let (name, now, before) = (quoted(text), module.ty(ty), prior.ty());
            let message = format!(
                "use of value '{name}' expects different type than prior uses: '{now}' vs '{before}'"
            );
            return Err(error_at(offset, message).with_note(prior.location(), "prior use here"));
        }
        Ok(value)
    }

    /// The value with this name and number, or a placeholder of type `ty`.
    #[inline(always)]
    fn lookup(
        &mut self,
        module: &mut Module,
        key @ (name, number): (Name<'s>, u32),
        offset: usize,
        ty: Type,
    ) -> Result<Value> {
        match self.group(name) {
            Some(group) if number < group.count => {
                Ok(Value::from_index(group.first.index() + number as usize))
            }
            Some(_) => Err(error_at(offset, "reference to invalid result number")),
            None => Ok(self.placeholder(module, key, offset, ty)),
        }
    }

    #[cold]
    fn placeholder(
        &mut self,
        module: &mut Module,
        key: (Name<'s>, u32),
        offset: usize,
        ty: Type,
    ) -> Value {
        if let (Name::Number(number), _) = key {
            self.forward_numbers_end = self.forward_numbers_end.max(number + 1);
        }
        let placeholder_block =
            *self.placeholder_block.get_or_insert_with(|| module.create_block());
        let forward = self.forward.entry(key).or_insert_with(|| Forward {
            placeholder: module.add_argument(placeholder_block, ty, Location::at(offset)),
            offset,
        });
        forward.placeholder
    }

    /// Gives the name `text` to `count` values from `first` on.
    #[inline]
    pub(super) fn define(
        &mut self,
        module: &mut Module,
        text: &'s [u8],
        offset: usize,
        first: Value,
        count: u32,
    ) -> Result<()> {
        let (name, 0) = self.split(text) else {
            return Err(error_at(offset, "result number not allowed here"));
        };
        if let Some(earlier) = self.group(name) {
            let error =
                error_at(offset, format_args!("redefinition of SSA value '{}'", quoted(text)));
            return Err(
                error.with_note(module.value(earlier.first).location(), "previously defined here")
            );
        }
        let group = Group { first, count };
        self.bind(name, group);
        match name {
            _ if self.forward.is_empty() => Ok(()),
            Name::Number(number) if number >= self.forward_numbers_end => Ok(()),
            _ => self.settle(module, name, group, text, offset),
        }
    }

    #[inline(always)]
    fn bind(&mut self, name: Name<'s>, group: Group) {
        match name {
            Name::Number(number) => {
                if self.numbers.len() <= number as usize {
                    self.numbers.resize((number as usize + 1).next_multiple_of(64), None);
                }
                self.numbers[number as usize] = Some(group);
                self.live_numbers.push(number);
            }
            Name::Word(word) => {
                self.words.insert(word, group);
                self.live_words.push(word);
            }
        }
    }

    /// Replaces the placeholders of a name that has just been defined.
    fn settle(
        &mut self,
        module: &mut Module,
        name: Name<'s>,
        group: Group,
        text: &[u8],
        offset: usize,
    ) -> Result<()> {
        for number in 0..group.count {
            let Some(forward) = self.forward.remove(&(name, number)) else { continue };
            let value = Value::from_index(group.first.index() + number as usize);
            let (ty, used_as) = (module.value(value).ty(), module.value(forward.placeholder).ty());
            if ty != used_as {
                let name = quoted(text);
                let message = format!("definition of SSA value '{name}#{number}' has type '{ty}'");
                let note = format!("previously used here with type '{used_as}'");
                return Err(error_at(offset, message).with_note(Location::at(forward.offset), note));
            }
            module.replace_uses(forward.placeholder, value);
        }
        Ok(())
    }

    /// A mark for [`forget_since`](Self::forget_since).
    pub(super) fn mark(&self) -> Mark {
        Mark(self.live_numbers.len(), self.live_words.len())
    }

    /// Ends the scope of every name that was defined after the mark.
    pub(super) fn forget_since(&mut self, Mark(numbers, words): Mark) {
        for number in self.live_numbers.drain(numbers..) {
            self.numbers[number as usize] = Some(Group::ENDED);
        }
        self.words.extend(self.live_words.drain(words..).map(|word| (word, Group::ENDED)));
    }

    fn live(&self) -> impl Iterator<Item = Name<'s>> {
        let numbers = self.live_numbers.iter().copied().map(Name::Number);
        numbers.chain(self.live_words.iter().copied().map(Name::Word))
    }

    /// Whether the definitions in `later`, at any depth, neither repeat a name from here nor settle
    /// a use.
    pub(super) fn can_precede(&self, later: &Self) -> bool {
        let is_defined_later = |name| match name {
            Name::Number(number) => later.numbers.get(number as usize).is_some_and(Option::is_some),
            Name::Word(word) => later.words.contains_key(word),
        };
        !self.live().chain(self.forward.keys().map(|&(name, _)| name)).any(is_defined_later)
    }

    /// Resolves the names that a fragment used, and takes over those that it defined.
    pub(super) fn join(&mut self, module: &mut Module, later: Self, shift: Shift) -> Result<()> {
        for (&key, &Forward { placeholder, offset }) in &later.forward {
            let placeholder = shift.value(placeholder);
            let ty = module.value(placeholder).type_id();
            let value = self.lookup(module, key, offset, ty)?;
            if module.value(value).type_id() != ty {
                return Err(error_at(offset, "this use expects a different type than prior uses"));
            }
            module.replace_uses_in_order(placeholder, value);
        }
        for (name, group) in later.live().filter_map(|name| Some((name, later.group(name)?))) {
            self.bind(name, Group { first: shift.value(group.first), ..group });
        }
        Ok(())
    }

    pub(super) fn check_all_defined(&self) -> Result<()> {
        match self.forward.values().map(|forward| forward.offset).min() {
            Some(offset) => Err(error_at(offset, "use of undeclared SSA value name")),
            None => Ok(()),
        }
    }
}

/// The number that `digits` spell without leading zeros, if it is below `limit`.
#[inline(always)]
pub(super) fn canonical_number(digits: &[u8], limit: usize) -> Option<u32> {
    let is_canonical = !matches!(digits, [] | [b'0', _, ..]);
    decimal(digits).filter(|&number| is_canonical && (number as usize) < limit)
}

/// The value of up to nine digits, which cannot overflow.
#[inline(always)]
fn decimal(digits: &[u8]) -> Option<u32> {
    if digits.len() > 9 {
        return None;
    }
    digits.iter().try_fold(0, |number, byte| {
        let digit = byte.wrapping_sub(b'0');
        (digit < 10).then(|| number * 10 + u32::from(digit))
    })
}
