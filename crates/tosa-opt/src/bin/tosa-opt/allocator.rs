//! The system's allocator, with large blocks on huge pages.
//!
//! The arenas of a large module and the data of folded weights are each touched once or twice, so
//! their page faults cost as much as the work on them. Most Linux systems give huge pages only to
//! those who ask, and before the first touch, which rules out the system allocator's own mappings.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;

use libc::{MADV_HUGEPAGE, MAP_ANONYMOUS, MAP_FAILED, MAP_PRIVATE, PROT_READ, PROT_WRITE};

const HUGE_PAGE: usize = 2 << 20;
/// No system has smaller pages, so every mapping is aligned to this.
const SMALL_PAGE: usize = 4 << 10;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

/// Puts the heap's next stretch on huge pages too, for the many smaller blocks of a large input.
pub fn expect_input_of(size: usize) {
    const LARGE_INPUT: usize = 8 << 20;

    if size < LARGE_INPUT {
        return;
    }
    // Folded weights take half the room of their digits.
    let stretch = (size / 2).clamp(16 << 20, 256 << 20).next_multiple_of(HUGE_PAGE);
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
    unsafe {
        let block = libc::mmap(null_mut(), len, access, kind, -1, 0);
        if block == MAP_FAILED {
            return null_mut();
        }
        libc::madvise(block, len, MADV_HUGEPAGE);
        block.cast()
    }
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
            (Some(old), Some(new)) => {
                let moved = unsafe { libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE) };
                if moved == MAP_FAILED { null_mut() } else { moved.cast() }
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
