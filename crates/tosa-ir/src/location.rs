//! Where an op came from.

use smallvec::SmallVec;

use crate::{Attr, AttrData, Context};

/// Fusing stops at this many locations, so that long chains of rewrites stay linear.
const MAX_FUSED_LOCATIONS: usize = 256;

/// A stack of call sites keeps this many frames, so that long chains of calls stay linear.
const MAX_CALL_FRAMES: usize = 64;

/// Marks a word whose other bits are a line, and below that a column of [`COLUMN_BITS`].
const HOLDS_POSITION: u32 = 1 << 31;
const COLUMN_BITS: u32 = 9;

/// An op's place in the source text, and the `loc(...)` that it was given, if any.
///
/// Messages point at the text. Printed debug information is the `loc(...)`, or else that place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// In two halves, which keeps an op's record four-byte aligned. If the high one [`HOLDS_POSITION`],
    /// the low one is the whole offset, and `attr` is the name of a file.
    offset: [u32; 2],
    attr: Option<Attr>,
}

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FilePosition {
    pub line: u32,
    pub column: u32,
}

/// What a location attribute holds. Files are string attributes. Names seldom repeat, and are held in place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LocationData {
    Unknown,
    /// A byte offset in the module's source. Its line is found only if it is printed.
    Source(usize),
    File {
        file: Attr,
        start: FilePosition,
        end: FilePosition,
    },
    Name {
        name: SmallVec<[u8; 24]>,
        child: Attr,
    },
    CallSite {
        callee: Attr,
        caller: Attr,
    },
    Fused {
        parts: Box<[Attr]>,
        metadata: Option<Attr>,
    },
}

impl Location {
    pub const UNKNOWN: Location = Location { offset: [u32::MAX; 2], attr: None };

    /// The place at this byte offset in the source.
    #[inline]
    pub fn at(offset: usize) -> Self {
        Self { offset: [offset as u32, (offset as u64 >> 32) as u32], attr: None }
    }

    /// The same place in the text, with this `loc(...)`.
    #[inline]
    pub fn with_attr(self, attr: Attr) -> Self {
        Self { attr: Some(attr), ..self.offset().map_or(Self::UNKNOWN, Self::at) }
    }

    /// The place at this byte offset, with `loc(file:line:column)`, if the numbers are small. Most ops
    /// have a position of their own, and as attributes those would take more memory than the ops.
    #[inline]
    pub fn with_position(offset: usize, file: Attr, at: FilePosition) -> Option<Self> {
        let fits = at.line < (HOLDS_POSITION >> COLUMN_BITS) - 1 && at.column < 1 << COLUMN_BITS;
        let high = HOLDS_POSITION | at.line << COLUMN_BITS | at.column;
        let low = u32::try_from(offset).ok().filter(|_| fits)?;
        Some(Self { offset: [low, high], attr: Some(file) })
    }

    /// The file and the position that [`with_position`](Self::with_position) was given.
    #[inline]
    pub fn position(self) -> Option<(Attr, FilePosition)> {
        let [_, high] = self.offset;
        let packed = high.checked_sub(HOLDS_POSITION).filter(|_| high != u32::MAX)?;
        let (line, column) = (packed >> COLUMN_BITS, packed % (1 << COLUMN_BITS));
        Some((self.attr?, FilePosition { line, column }))
    }

    /// The byte offset in the source.
    #[inline]
    pub fn offset(self) -> Option<usize> {
        match self.offset {
            [_, u32::MAX] => None,
            [low, high] if high >= HOLDS_POSITION => Some(low as usize),
            [low, high] => Some((u64::from(high) << 32 | u64::from(low)) as usize),
        }
    }

    /// The `loc(...)` that was written or made by a pass, unless it is held as a
    /// [`position`](Self::position). [`Context::location_attr`] gives either.
    #[inline]
    pub fn attr(self) -> Option<Attr> {
        self.attr.filter(|_| self.position().is_none())
    }
}

impl Context {
    /// Interns a location attribute.
    pub fn intern_location(&self, data: LocationData) -> Attr {
        self.intern_attr(AttrData::Location(data))
    }

    /// The attribute that debug information prints for a location.
    pub fn location_attr(&self, location: Location) -> Attr {
        if let Some((file, at)) = location.position() {
            return self.intern_location(LocationData::File { file, start: at, end: at });
        }
        match (location.attr, location.offset()) {
            (Some(attr), _) => attr,
            (None, Some(offset)) => self.intern_location(LocationData::Source(offset)),
            (None, None) => Attr::UNKNOWN_LOCATION,
        }
    }

    /// The location of an op that replaces several. Messages point at the first.
    pub fn fuse_locations(&self, locations: &[Location]) -> Location {
        let first = locations.first().copied().unwrap_or(Location::UNKNOWN);
        if !self.fuses_locations {
            return first;
        }
        let parts: SmallVec<[Attr; 4]> =
            locations.iter().map(|&location| self.location_attr(location)).collect();
        first.with_attr(self.fuse(&parts, None, MAX_FUSED_LOCATIONS))
    }

    /// Whether passes should spend time on locations that only debug information shows.
    pub fn fuses_locations(&self) -> bool {
        self.fuses_locations
    }

    /// The location of an op from `callee` that is inlined at `caller`, which goes at the outer
    /// end of its stack of call sites.
    pub fn call_site_location(&self, callee: Location, caller: Location) -> Location {
        let outermost = self.location_attr(caller);
        if outermost == Attr::UNKNOWN_LOCATION {
            return callee;
        }
        let mut frames = SmallVec::<[Attr; 8]>::new();
        for mut rest in [self.location_attr(callee), outermost] {
            while let AttrData::Location(LocationData::CallSite { callee, caller }) =
                *self.attr(rest).data()
            {
                frames.push(callee);
                rest = caller;
            }
            frames.push(rest);
        }
        frames.truncate(MAX_CALL_FRAMES);
        let call = |caller, callee| self.intern_location(LocationData::CallSite { callee, caller });
        callee.with_attr(frames.into_iter().rev().reduce(call).unwrap_or(outermost))
    }

    /// `fused<metadata>[parts]` in MLIR's normal form: flat, without repeats or unknowns.
    pub fn fused_location_attr(&self, parts: &[Attr], metadata: Option<Attr>) -> Attr {
        self.fuse(parts, metadata, usize::MAX)
    }

    fn fuse(&self, parts: &[Attr], metadata: Option<Attr>, limit: usize) -> Attr {
        let flat = parts.iter().flat_map(|part| match self.attr(*part).data() {
            AttrData::Location(LocationData::Fused { parts, metadata: own })
                if *own == metadata =>
            {
                &parts[..]
            }
            AttrData::Location(LocationData::Unknown) => &[],
            _ => std::slice::from_ref(part),
        });
        let mut seen = foldhash::HashSet::default();
        let mut parts: Vec<Attr> =
            flat.copied().filter(|part| seen.insert(*part)).take(limit).collect();
        match (&parts[..], metadata) {
            ([], None) => return Attr::UNKNOWN_LOCATION,
            ([only], None) => return *only,
            ([], Some(_)) => parts.push(Attr::UNKNOWN_LOCATION),
            _ => {}
        }
        self.intern_location(LocationData::Fused { parts: parts.into(), metadata })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_kept_whole_or_not_taken() {
        let file = Attr::UNIT;
        let held = |offset, line, column| {
            Location::with_position(offset, file, FilePosition { line, column })
        };
        for (offset, line, column) in [(0, 0, 0), (u32::MAX as usize, (1 << 22) - 2, 511)] {
            let location = held(offset, line, column).unwrap();
            assert_eq!(location.position(), Some((file, FilePosition { line, column })));
            assert_eq!((location.offset(), location.attr()), (Some(offset), None));
            assert_eq!(location.with_attr(Attr::TRUE), Location::at(offset).with_attr(Attr::TRUE));
        }
        assert_eq!([held(0, (1 << 22) - 1, 511), held(0, 1, 512)], [None; 2]);
        assert_eq!(Location::UNKNOWN.with_attr(file).position(), None);
    }
}
