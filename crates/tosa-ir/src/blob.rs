//! The bytes of a constant, decoded only on demand.

use std::borrow::Cow;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::quality::FixedState;

use crate::Source;

/// Blobs up to this size, such as splats and most shapes, need no allocation.
const INLINE_BYTES: usize = 32;
/// Blobs up to this size are hashed whole. Many of them can share their ends, as one-hot rows do.
const WHOLE_HASH_BYTES: usize = 32 << 10;
/// A larger blob is hashed by this many bytes from each end.
const SAMPLE_BYTES: usize = 512;
/// Hex is decoded in steps of this many bytes, and its text released after each.
const STEP_BYTES: usize = 1 << 20;
/// Releasing less than this saves too little to pay for the call.
const RELEASE_BYTES: usize = 1 << 16;

/// Immutable bytes, cheap to clone. Blobs are equal if their bytes are, however they are held.
#[derive(Clone)]
pub struct Blob(Storage);

#[derive(Clone)]
enum Storage {
    Inline { len: u8, bytes: [u8; INLINE_BYTES] },
    Shared(Arc<Shared>),
}

struct Shared {
    content: Content,
    /// A hash of every byte, for blobs whose ends agree.
    digest: OnceLock<u64>,
    answers: Mutex<Vec<(Question, bool)>>,
}

/// Names a test of a blob's bytes, and its parameter.
type Question = (&'static str, usize);

enum Content {
    Memory(Box<dyn AsRef<[u8]> + Send + Sync>),
    /// Raw bytes of a binary source.
    Source(Source, Range<usize>),
    Hex(HexSpan),
}

/// An even number of hex digits in a source.
#[derive(Clone, Debug)]
pub struct HexSpan {
    pub source: Source,
    pub digits: Range<usize>,
    /// Whether the digits are spelled as MLIR prints them.
    pub uppercase: bool,
}

impl HexSpan {
    fn decode(&self, offset: usize, out: &mut [u8]) {
        let mut start = self.digits.start + 2 * offset;
        for step in out.chunks_mut(STEP_BYTES) {
            let digits = start..start + 2 * step.len();
            start = digits.end;
            // The digits were checked when read, so only a file that changed since can fail.
            if const_hex::decode_to_slice(&self.source.bytes()[digits.clone()], step).is_err() {
                step.fill(0);
            }
            if digits.len() >= RELEASE_BYTES {
                self.source.release(digits);
            }
        }
    }
}

impl Blob {
    /// A copy of `bytes`.
    pub fn copy_of(bytes: &[u8]) -> Self {
        Self::inline(bytes).unwrap_or_else(|| Self::new(bytes.to_vec()))
    }

    /// Keeps `owner` without copying its bytes.
    pub fn new(owner: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self::inline(owner.as_ref())
            .unwrap_or_else(|| Self::shared(Content::Memory(Box::new(owner))))
    }

    /// The bytes in `range` of a binary `source`, which stay there.
    pub fn in_source(source: &Source, range: Range<usize>) -> Self {
        Self::inline(&source.bytes()[range.clone()])
            .unwrap_or_else(|| Self::shared(Content::Source(source.clone(), range)))
    }

    /// The bytes that checked hex digits stand for.
    pub fn from_hex(span: HexSpan) -> Self {
        let len = span.digits.len() / 2;
        if len > INLINE_BYTES {
            return Self::shared(Content::Hex(span));
        }
        let mut bytes = [0; INLINE_BYTES];
        span.decode(0, &mut bytes[..len]);
        Self(Storage::Inline { len: len as u8, bytes })
    }

    /// A byte for each of the first `count` of these bits, from the lowest on.
    pub fn from_bits(bits: &[u8], count: usize) -> Self {
        Self::new((0..count).map(|index| bits[index / 8] >> (index % 8) & 1).collect::<Vec<u8>>())
    }

    /// Whether each byte is other than 0, eight to a byte.
    pub fn to_bits(&self) -> Self {
        let pack = |eight: &[u8]| eight.iter().rev().fold(0, |bits, &it| bits << 1 | it.min(1));
        Self::new(self.bytes().chunks(8).map(pack).collect::<Vec<u8>>())
    }

    /// With 1 for each byte other than 0. Most booleans are stored so, and need no copy.
    pub fn into_booleans(self) -> Self {
        if self.chunks(STEP_BYTES).all(|chunk| chunk.iter().max() <= Some(&1)) {
            return self;
        }
        Self::new(self.bytes().iter().map(|&byte| byte.min(1)).collect::<Vec<u8>>())
    }

    fn inline(data: &[u8]) -> Option<Self> {
        let mut bytes = [0; INLINE_BYTES];
        bytes.get_mut(..data.len())?.copy_from_slice(data);
        Some(Self(Storage::Inline { len: data.len() as u8, bytes }))
    }

    fn shared(content: Content) -> Self {
        let (digest, answers) = Default::default();
        Self(Storage::Shared(Arc::new(Shared { content, digest, answers })))
    }

    /// The bytes if they are in memory, or else the text that spells them.
    #[inline]
    pub fn content(&self) -> Result<&[u8], &HexSpan> {
        match &self.0 {
            Storage::Inline { len, bytes } => Ok(&bytes[..usize::from(*len)]),
            Storage::Shared(shared) => match &shared.content {
                Content::Memory(owner) => Ok((**owner).as_ref()),
                Content::Source(source, range) => Ok(&source.bytes()[range.clone()]),
                Content::Hex(span) => Err(span),
            },
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.content().map_or_else(|span| span.digits.len() / 2, <[u8]>::len)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Fills `out` with the bytes from `offset` on, which must exist.
    #[inline]
    pub fn read(&self, offset: usize, out: &mut [u8]) {
        match self.content() {
            Ok(bytes) => out.copy_from_slice(&bytes[offset..offset + out.len()]),
            Err(span) => span.decode(offset, out),
        }
    }

    /// The bytes in `range`. Hex is decoded anew on each call.
    pub fn slice(&self, range: Range<usize>) -> Cow<'_, [u8]> {
        match self.content() {
            Ok(bytes) => Cow::Borrowed(&bytes[range]),
            Err(span) => {
                let mut bytes = vec![0; range.len()];
                span.decode(range.start, &mut bytes);
                Cow::Owned(bytes)
            }
        }
    }

    /// All the bytes. Hex is decoded anew on each call.
    pub fn bytes(&self) -> Cow<'_, [u8]> {
        self.slice(0..self.len())
    }

    /// The bytes in pieces of `size`, so that a large blob is never in memory at once.
    pub fn chunks(&self, size: usize) -> impl Iterator<Item = Cow<'_, [u8]>> {
        let len = self.len();
        let mut piece = 0..0;
        std::iter::from_fn(move || {
            self.release(piece.clone());
            piece = piece.end..len.min(piece.end + size);
            if piece.is_empty() { None } else { Some(self.slice(piece.clone())) }
        })
    }

    /// Lets a binary source drop a `piece` that has been read. That takes a system call, so it is
    /// done once per step of the source, and at the end of a large blob.
    fn release(&self, piece: Range<usize>) {
        let Storage::Shared(shared) = &self.0 else { return };
        let Content::Source(source, range) = &shared.content else { return };
        let (start, end) = (range.start + piece.start, range.start + piece.end);
        let is_last = start < end && end == range.end && range.len() >= RELEASE_BYTES;
        if is_last || start / STEP_BYTES != end / STEP_BYTES {
            // Blobs may be read from the last in the file to the first.
            source.release(start..source.bytes().len().min(end + 2 * STEP_BYTES));
        }
    }

    /// Whether the blob is its first `width` bytes over and over.
    pub fn repeats(&self, width: usize) -> bool {
        let len = self.len();
        if len <= width {
            return true;
        }
        let is_periodic = |bytes: &[u8]| bytes[width..] == bytes[..bytes.len() - width];
        // Real weights differ within a few elements, so look at those before decoding more.
        let head = self.slice(0..len.min(width * 16));
        let is_like_head =
            |chunk: Cow<'_, [u8]>| chunk[..width] == head[..width] && is_periodic(&chunk);
        is_periodic(&head)
            && self.test_once(("repeats", width), || self.chunks(width << 15).all(is_like_head))
    }

    /// The answer of a `test` that reads all bytes. It is kept, as each user of weights may ask.
    pub fn test_once(&self, question: Question, test: impl FnOnce() -> bool) -> bool {
        let Storage::Shared(shared) = &self.0 else { return test() };
        let answers = || shared.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, answer)) = answers().iter().find(|(asked, _)| *asked == question) {
            return answer;
        }
        let answer = test();
        answers().push((question, answer));
        answer
    }

    fn digest(&self, shared: &Shared) -> u64 {
        *shared.digest.get_or_init(|| {
            let mut hasher = FixedState::default().build_hasher();
            self.chunks(STEP_BYTES).for_each(|chunk| hasher.write(&chunk));
            hasher.finish()
        })
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        let (Storage::Shared(left), Storage::Shared(right)) = (&self.0, &other.0) else {
            return self.len() == other.len() && self.content().ok() == other.content().ok();
        };
        Arc::ptr_eq(left, right)
            || self.len() == other.len()
                && self.digest(left) == other.digest(right)
                && self.chunks(STEP_BYTES).eq(other.chunks(STEP_BYTES))
    }
}

impl Eq for Blob {}

/// Only the ends of a large blob are hashed, so that interning weights does not decode them.
impl Hash for Blob {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let len = self.len();
        state.write_usize(len);
        if len <= WHOLE_HASH_BYTES {
            return state.write(&self.bytes());
        }
        state.write(&self.slice(0..SAMPLE_BYTES));
        state.write(&self.slice(len - SAMPLE_BYTES..len));
    }
}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blob({} bytes)", self.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hex(digits: &str) -> Blob {
        let source = Source::from_text("hex", digits);
        Blob::from_hex(HexSpan { source, digits: 0..digits.len(), uppercase: false })
    }

    #[test]
    fn equality_ignores_how_bytes_are_held() {
        assert_eq!(hex(&"aB".repeat(2000)), Blob::new(vec![0xAB; 2000]));
        assert_eq!(hex("0102"), Blob::copy_of(&[1, 2]));
    }

    #[test]
    fn equality_sees_the_middle() {
        let mut bytes = vec![0; 2 * WHOLE_HASH_BYTES];
        let zeros = Blob::copy_of(&bytes);
        bytes[WHOLE_HASH_BYTES] = 1;
        assert_ne!(Blob::new(bytes), zeros);
    }

    #[test]
    fn a_late_difference_is_no_repetition() {
        let digits = "0102".repeat(100_000);
        assert!(hex(&digits).repeats(2));
        assert!(!hex(&digits).repeats(1));
        assert!(!hex(&(digits + "0103")).repeats(2));
    }
}
