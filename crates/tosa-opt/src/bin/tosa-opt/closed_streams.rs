//! Making it an error to use a standard stream that the caller has closed.
//!
//! Before `main`, Rust's runtime opens `/dev/null` in the place of such a stream, and the output would
//! be lost in silence. This gets there first, and opens it for the wrong direction.

#![allow(unsafe_code)]

use libc::{F_GETFD, O_RDONLY, O_WRONLY, STDIN_FILENO, STDOUT_FILENO};

#[used]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static BEFORE_MAIN: extern "C" fn() = plug;

extern "C" fn plug() {
    for (stream, direction) in [(STDIN_FILENO, O_WRONLY), (STDOUT_FILENO, O_RDONLY)] {
        // SAFETY: neither call needs Rust's runtime. `open` takes the lowest free number, which is this.
        unsafe {
            if libc::fcntl(stream, F_GETFD) == -1 {
                libc::open(c"/dev/null".as_ptr(), direction);
            }
        }
    }
}
