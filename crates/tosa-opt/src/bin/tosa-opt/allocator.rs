//! The system's allocator, with weights and vast arenas on huge pages.
//!
//! They are touched once or twice, so their page faults cost as much as the work on them. Most Linux
//! systems give huge pages only to those who ask, and before the first touch, which rules out the system
//! allocator's own mappings.
//!
//! A job of some tens of megabytes gets none. A virtual machine's host takes back whole free huge pages,
//! and touching such a one takes three times as long as touching the small pages that are at hand.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use libc::{MADV_HUGEPAGE, MAP_ANONYMOUS, MAP_FAILED, MAP_PRIVATE, PROT_READ, PROT_WRITE};

const HUGE_PAGE: usize = 2 << 20;
/// No system has smaller pages, so every mapping is aligned to this.
const SMALL_PAGE: usize = 4 << 10;

/// A block of this size is put on huge pages.
static LEAST_HUGE_BLOCK: AtomicUsize = AtomicUsize::new(16 << 20);

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

/// Lets the heaps grow in large steps, as a thread's would take a system call for each page. For a
/// large input, puts every mapping on huge pages, and the heap's next stretch too.
pub fn expect_input_of(size: usize) {
    const HEAP_STEP: i32 = 8 << 20;
    const LARGE_INPUT: usize = 64 << 20;

    // SAFETY: the settings only change where the heap finds its memory.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, HEAP_STEP);
        libc::mallopt(libc::M_MMAP_THRESHOLD, HUGE_PAGE as i32);
    }
    if size < LARGE_INPUT {
        return;
    }
    LEAST_HUGE_BLOCK.store(HUGE_PAGE, Relaxed);
    // Folded weights take half the room of their digits.
    let stretch = (size / 2).min(256 << 20).next_multiple_of(HUGE_PAGE);
    // SAFETY: the settings only change where the heap finds its memory, and the advice covers a part
    // of a live block and changes nothing that a program can read.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * stretch as i32);
        libc::mallopt(libc::M_MMAP_MAX, 0);
        let block = libc::memalign(HUGE_PAGE, stretch);
        if !block.is_null() {
            libc::madvise(block, stretch, MADV_HUGEPAGE);
        }
        libc::free(block);
    }
}

/// The length of the mapping that holds a block, if the block is large enough to have its own.
#[inline]
fn mapped_len(size: usize, align: usize) -> Option<usize> {
    (size >= HUGE_PAGE && align <= SMALL_PAGE).then(|| size.next_multiple_of(HUGE_PAGE))
}

fn map(len: usize) -> *mut u8 {
    let (access, kind) = (PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS);
    // SAFETY: a new private mapping touches no memory that is in use.
    advised(unsafe { libc::mmap(null_mut(), len, access, kind, -1, 0) }, len)
}

/// The block that a call which maps `len` bytes has returned, or null if it failed.
fn advised(mapping: *mut c_void, len: usize) -> *mut u8 {
    if mapping == MAP_FAILED {
        return null_mut();
    }
    if len >= LEAST_HUGE_BLOCK.load(Relaxed) {
        // SAFETY: the advice changes nothing that a program can read.
        unsafe { libc::madvise(mapping, len, MADV_HUGEPAGE) };
    }
    mapping.cast()
}

// SAFETY: a block's layout alone decides whether it is the system's or a mapping, which is zeroed,
// aligned and at least as long as the layout. So each goes back to where it came from.
unsafe impl GlobalAlloc for HugePages {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        mapped_len(layout.size(), layout.align())
            .map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let len = mapped_len(layout.size(), layout.align());
        len.map_or_else(|| unsafe { System.alloc_zeroed(layout) }, map)
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match (mapped_len(layout.size(), layout.align()), mapped_len(size, layout.align())) {
            (None, None) => unsafe { System.realloc(block, layout, size) },
            (Some(old), Some(new)) if old == new => block,
            (Some(old), Some(new)) => {
                advised(unsafe { libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE) }, new)
            }
            _ => unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !moved.is_null() {
                    moved.copy_from_nonoverlapping(block, layout.size().min(size));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match mapped_len(layout.size(), layout.align()) {
            Some(len) => _ = unsafe { libc::munmap(block.cast(), len) },
            None => unsafe { System.dealloc(block, layout) },
        }
    }
}
