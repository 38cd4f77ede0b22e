//! Ending on a signal without leaving a partial output file behind.

#[cfg(not(unix))]
pub use other::{install, remove_on_exit, uninterrupted};
#[cfg(unix)]
pub use unix::{install, remove_on_exit, uninterrupted};

#[cfg(not(unix))]
mod other {
    pub fn install() {}

    pub fn remove_on_exit(_: &std::path::Path) {}

    pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod unix {
    use std::ffi::{CString, c_int};
    use std::os::unix::ffi::OsStrExt;
    use std::path::Path;
    use std::sync::OnceLock;
    use std::sync::atomic::AtomicI32;
    use std::sync::atomic::Ordering::SeqCst;

    use libc::{SIG_DFL, SIG_IGN, SIGBUS, SIGPIPE, SIGXFSZ};

    static PARTIAL_OUTPUT: OnceLock<CString> = OnceLock::new();

    /// The signal that is put off until the end of [`uninterrupted`], or one of these two.
    static DEFERRED: AtomicI32 = AtomicI32::new(NOT_DEFERRING);
    const NOT_DEFERRING: c_int = -1;
    const NONE_YET: c_int = 0;

    /// Reading a mapped page that the file no longer has raises SIGBUS.
    const INPUT_SHRANK: &str = "tosa-opt: error: the input file changed while it was being read\n";

    /// Makes a closed pipe end the program quietly, and a shrinking input or a
    /// file-size limit end it with an error.
    pub fn install() {
        set(SIGPIPE, handler());
        set(SIGBUS, handler());
        set(SIGXFSZ, SIG_IGN);
    }

    /// Removes `path` if a signal ends the program.
    pub fn remove_on_exit(path: &Path) {
        if let Ok(path) = CString::new(path.as_os_str().as_bytes()) {
            PARTIAL_OUTPUT.get_or_init(|| path);
        }
        // What `nohup` ignores stays ignored, and what a profiler handles stays its own.
        for signal in fatal_signals().filter(|&signal| has_default_action(signal)) {
            set(signal, handler());
        }
    }

    /// Runs `work` to its end, and only then obeys a signal that came meanwhile.
    pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
        DEFERRED.store(NONE_YET, SeqCst);
        let result = work();
        match DEFERRED.swap(NOT_DEFERRING, SeqCst) {
            NONE_YET => {}
            signal => end_by(signal),
        }
        result
    }

    /// The others that end a process by default. SIGSEGV stays with the runtime, which reports a stack
    /// overflow and then raises SIGABRT.
    fn fatal_signals() -> impl Iterator<Item = c_int> {
        use libc::*;
        let posix = [
            SIGABRT, SIGALRM, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGPROF, SIGQUIT, SIGSYS, SIGTERM,
            SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU,
        ];
        #[cfg(target_os = "linux")]
        let own = [SIGIO, SIGPWR, SIGSTKFLT].into_iter().chain(SIGRTMIN()..=SIGRTMAX());
        #[cfg(not(target_os = "linux"))]
        let own = [SIGEMT];
        posix.into_iter().chain(own)
    }

    fn has_default_action(signal: c_int) -> bool {
        // SAFETY: the structure is plain data, and without a new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            action.sa_sigaction == SIG_DFL
        }
    }

    fn handler() -> libc::sighandler_t {
        clean_up_and_end as extern "C" fn(c_int) as libc::sighandler_t
    }

    fn set(signal: c_int, action: libc::sighandler_t) {
        // SAFETY: every caller passes `SIG_IGN`, `SIG_DFL` or the handler below.
        unsafe { libc::signal(signal, action) };
    }

    extern "C" fn clean_up_and_end(signal: c_int) {
        let defer = |state| (state != NOT_DEFERRING).then_some(signal);
        if DEFERRED.fetch_update(SeqCst, SeqCst, defer).is_ok() {
            return;
        }
        // SAFETY: these calls are async-signal-safe, `OnceLock::get` never
        // blocks, and both pointers are to data that lives as long as the process.
        unsafe {
            if let Some(path) = PARTIAL_OUTPUT.get() {
                libc::unlink(path.as_ptr());
            }
            if signal == SIGBUS {
                libc::write(libc::STDERR_FILENO, INPUT_SHRANK.as_ptr().cast(), INPUT_SHRANK.len());
                libc::_exit(1);
            }
        }
        end_by(signal);
    }

    fn end_by(signal: c_int) {
        set(signal, SIG_DFL);
        // SAFETY: the call has no preconditions.
        unsafe { libc::raise(signal) };
    }
}
