//! No way of failing loses a file, or leaves a partial one.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use rustix::fs::{XattrFlags, getxattr, setxattr};
use tempfile::TempDir;

use crate::support::{PROGRAM, failed, in_repository, model_with_weights, succeeded, tosa_opt};

const PRECIOUS: &str = "what was there before";

/// A folder with a model in `in.mlir` that is large enough to be mapped, and an old `out.mlir`.
struct Folder {
    folder: TempDir,
    model: String,
}

impl Folder {
    fn new() -> Self {
        let this =
            Folder { folder: TempDir::new().unwrap(), model: model_with_weights(8, 256 << 10) };
        fs::write(this.path("in.mlir"), &this.model).unwrap();
        fs::write(this.path("out.mlir"), PRECIOUS).unwrap();
        this
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Starts a shell command in the folder, where `$0` is the program.
    fn spawn(&self, script: &str) -> Child {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, PROGRAM]).current_dir(&self.folder);
        shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, script: &str) -> Output {
        self.spawn(script).wait_with_output().unwrap()
    }

    /// Runs the program on a system that has some of the faults in `faults.c`.
    fn run_with_faults(&self, faults: &str, arguments: &str) -> Output {
        static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
            let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faults.so");
            let built = library.with_extension(std::process::id().to_string());
            let mut compiler = Command::new("cc");
            compiler.args(["-shared", "-fPIC", "-o"]).arg(&built);
            succeeded(compiler.arg(in_repository("tests/faults.c")).output().unwrap());
            fs::rename(built, &library).unwrap();
            library
        });
        let library = LIBRARY.display();
        self.run(&format!("exec env FAULTS='{faults}' LD_PRELOAD='{library}' $0 {arguments}"))
    }

    fn mode(&self, name: &str) -> u32 {
        self.path(name).metadata().unwrap().permissions().mode() & 0o777
    }

    fn attribute(&self, file: &str, name: &str) -> Option<Vec<u8>> {
        let mut value = [0; 256];
        getxattr(self.path(file), name, &mut value).ok().map(|length| value[..length].to_vec())
    }

    fn set_attribute(&self, file: &str, name: &str, value: &[u8]) {
        setxattr(self.path(file), name, value, XattrFlags::empty()).unwrap();
    }

    fn partial_name(&self) -> String {
        let names = fs::read_dir(&self.folder).unwrap().map(|entry| entry.unwrap().file_name());
        names.flat_map(|name| name.into_string()).find(|name| name.ends_with(".partial")).unwrap()
    }

    /// Starts a run to `out.mlir`, which stays in mid-air until its standard error is read.
    fn spawn_stalled(&self) -> Child {
        let mut child =
            self.spawn("exec $0 in.mlir -o out.mlir --strip-debuginfo --mlir-print-ir-after-all");
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        child
    }

    #[track_caller]
    fn assert_untouched(&self) {
        assert_eq!(self.read("out.mlir"), PRECIOUS);
        assert_eq!(fs::read_dir(&self.folder).unwrap().count(), 2, "a file was left behind");
    }
}

#[test]
fn output_may_name_the_input() {
    let folder = Folder::new();
    fs::write(folder.path("in.mlir"), format!("// A comment that will go.\n{}", folder.model))
        .unwrap();
    succeeded(folder.run("$0 in.mlir -o in.mlir"));
    assert!(folder.read("in.mlir") == folder.model);
    folder.assert_untouched();
}

#[test]
fn an_error_leaves_the_output_as_it_was() {
    let folder = Folder::new();
    for output in ["out.mlir", "new.mlir"] {
        let script = format!(
            "(cat in.mlir; echo '// -----'; echo oops) | $0 --split-input-file -o {output}"
        );
        assert!(failed(folder.run(&script)).contains("'oops'"));
        folder.assert_untouched();
    }
}

#[test]
fn running_out_of_room_leaves_the_output_as_it_was() {
    let folder = Folder::new();
    let errors = failed(folder.run("ulimit -f 100; exec $0 in.mlir -o out.mlir"));
    assert!(errors.contains("cannot write output file 'out.mlir'"), "{errors}");
    folder.assert_untouched();
}

#[test]
fn a_full_disk_is_an_error() {
    let folder = Folder::new();
    for script in ["$0 in.mlir > /dev/full", "$0 /dev/null > /dev/full"] {
        assert!(failed(folder.run(script)).contains("No space left on device"));
    }
}

#[test]
fn a_signal_leaves_the_output_as_it_was() {
    use libc::{SIGALRM, SIGINT, SIGPROF, SIGRTMIN, SIGTERM, SIGUSR1, SIGUSR2};
    for number in [SIGINT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGPROF, SIGRTMIN()] {
        let folder = Folder::new();
        let mut child = folder.spawn_stalled();
        assert_eq!(fs::read_dir(&folder.folder).unwrap().count(), 3, "the output is under way");
        succeeded(folder.run(&format!("kill -{number} {}", child.id())));
        // A test runner in the background ignores interrupts, and so does what it starts.
        succeeded(folder.run(&format!("kill -TERM {}", child.id())));
        assert!([Some(number), Some(15)].contains(&child.wait().unwrap().signal()));
        folder.assert_untouched();
    }
}

#[test]
fn an_input_that_changes_is_an_error() {
    let changes: [fn(&mut File); 3] = [
        |file| file.set_len(0).unwrap(),
        |file| file.set_len(file.metadata().unwrap().len() - 100).unwrap(),
        |file| {
            file.write_all(b"MODULE")
                .and_then(|()| file.set_modified(std::time::UNIX_EPOCH))
                .unwrap()
        },
    ];
    for change in changes {
        let folder = Folder::new();
        let child = folder.spawn_stalled();
        change(&mut File::options().write(true).open(folder.path("in.mlir")).unwrap());
        let errors = failed(child.wait_with_output().unwrap());
        assert!(errors.ends_with("error: the input file changed while it was being read\n"));
        folder.assert_untouched();
    }
}

#[test]
fn output_goes_through_symbolic_links() {
    let folder = Folder::new();
    fs::create_dir(folder.path("links")).unwrap();
    for target in ["out.mlir", "dangling.mlir"] {
        let link = folder.path("links").join(target);
        symlink(format!("../{target}"), &link).unwrap();
        succeeded(folder.run(&format!("$0 in.mlir -o links/{target}")));
        assert!(link.is_symlink());
        assert!(folder.read(target) == folder.model);
    }
}

#[test]
fn output_keeps_its_permissions_and_a_new_file_follows_the_umask() {
    let folder = Folder::new();
    succeeded(
        folder.run("chmod 640 out.mlir; umask 022; $0 in.mlir -o out.mlir; $0 in.mlir -o new.mlir"),
    );
    assert_eq!((folder.mode("out.mlir"), folder.mode("new.mlir")), (0o640, 0o644));
}

/// Linux's form of an access list that lets user 1234 read and write, and the group do nothing.
fn access_list() -> Vec<u8> {
    let entries: [(u16, u16, u32); 5] =
        [(1, 6, !0), (2, 6, 1234), (4, 0, !0), (0x10, 6, !0), (0x20, 0, !0)];
    let mut list = 2u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        list.extend([&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    list
}

#[test]
fn output_keeps_its_access_list_and_attributes() {
    let folder = Folder::new();
    folder.set_attribute("out.mlir", "system.posix_acl_access", &access_list());
    folder.set_attribute("out.mlir", "user.origin", b"an exporter");
    succeeded(folder.run("$0 in.mlir -o out.mlir"));
    assert_eq!(folder.attribute("out.mlir", "system.posix_acl_access"), Some(access_list()));
    assert_eq!(folder.attribute("out.mlir", "user.origin").unwrap(), b"an exporter");
}

#[test]
fn output_gains_no_access_list_from_its_folder() {
    let folder = Folder::new();
    folder.set_attribute(".", "system.posix_acl_default", &access_list());
    succeeded(folder.run("$0 in.mlir -o out.mlir"));
    assert_eq!(folder.attribute("out.mlir", "system.posix_acl_access"), None);
}

#[test]
fn a_replacement_is_private_until_it_is_complete() {
    let folder = Folder::new();
    let child = folder.spawn_stalled();
    assert_eq!(folder.mode(&folder.partial_name()), 0o600);
    assert!(child.wait_with_output().unwrap().status.success());
    assert_eq!(folder.mode("out.mlir"), folder.mode("in.mlir"));
}

#[test]
fn an_error_at_close_leaves_the_output_as_it_was() {
    let folder = Folder::new();
    for output in ["out.mlir", "new.mlir"] {
        let errors = failed(folder.run_with_faults("close", &format!("in.mlir -o {output}")));
        assert!(errors.contains("Input/output error"), "{errors}");
        folder.assert_untouched();
    }
}

#[test]
fn a_file_that_cannot_be_replaced_is_written_in_place() {
    for faults in ["rename", "folder rename", "chmod"] {
        let folder = Folder::new();
        fs::write(folder.path("in.mlir"), format!("{}// It shrinks.", folder.model)).unwrap();
        succeeded(folder.run_with_faults(faults, "in.mlir -o in.mlir"));
        assert!(folder.read("in.mlir") == folder.model);
        folder.assert_untouched();
    }
}

#[test]
fn a_signal_waits_for_a_file_that_is_written_in_place() {
    let folder = Folder::new();
    let output = folder.run_with_faults("rename signal", "in.mlir -o out.mlir");
    assert_eq!(output.status.signal(), Some(libc::SIGTERM));
    assert!(folder.read("out.mlir") == folder.model);
}

#[test]
fn a_failure_to_write_in_place_keeps_the_whole_output() {
    let folder = Folder::new();
    let errors = failed(folder.run_with_faults("rename truncate", "in.mlir -o out.mlir"));
    assert!(errors.contains(&folder.partial_name()), "{errors}");
    assert!(folder.read(&folder.partial_name()) == folder.model);
}

#[test]
fn a_file_that_cannot_be_mapped_is_read() {
    let folder = Folder::new();
    for model in [&folder.model, &model_with_weights(3, 2 << 20)] {
        fs::write(folder.path("in.mlir"), model).unwrap();
        assert!(succeeded(folder.run_with_faults("mmap", "in.mlir")) == *model);
    }
}

#[test]
fn non_blocking_streams_are_waited_for() {
    let non_blocking = |end: OwnedFd| {
        rustix::io::ioctl_fionbio(&end, true).unwrap();
        end
    };
    let pause = || thread::sleep(Duration::from_millis(50));
    let model = model_with_weights(3, 2 << 20);
    let [(input, mut feed), (mut output, sink), (mut dump, errors)] =
        [(); 3].map(|()| std::io::pipe().unwrap());
    let mut child = Command::new(PROGRAM)
        .args(["--strip-debuginfo", "--mlir-print-ir-before-all"])
        .stdin(non_blocking(input.into()))
        .stdout(non_blocking(sink.into()))
        .stderr(non_blocking(errors.into()))
        .spawn()
        .unwrap();
    for piece in model.as_bytes().chunks(3 << 20) {
        pause();
        feed.write_all(piece).unwrap();
    }
    drop(feed);
    thread::scope(|scope| {
        for stream in [&mut dump, &mut output] {
            scope.spawn(|| {
                let mut text = String::new();
                stream.take(1).read_to_string(&mut text).unwrap();
                pause();
                stream.read_to_string(&mut text).unwrap();
                assert!(text.trim_end().ends_with(model.trim_end()));
            });
        }
    });
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_standard_stream_is_an_error_if_it_is_used() {
    let folder = Folder::new();
    for script in ["$0 in.mlir >&-", "$0 in.mlir -o /dev/stdout >&-", "$0 --version >&-", "$0 <&-"]
    {
        assert!(failed(folder.run(script)).contains("Bad file descriptor"), "{script}");
    }
    succeeded(folder.run("$0 in.mlir -o out.mlir <&- >&- 2>&-"));
    assert!(folder.read("out.mlir") == folder.model);
}

#[test]
fn dev_stdout_may_be_a_socket() {
    let (ours, theirs) = UnixStream::pair().unwrap();
    let arguments = ["/dev/null", "-o", "/dev/stdout"];
    succeeded(
        Command::new(PROGRAM).args(arguments).stdout(OwnedFd::from(theirs)).output().unwrap(),
    );
    assert_eq!(std::io::read_to_string(ours).unwrap(), "module {\n}\n\n");
}

#[test]
fn arguments_come_from_response_files() {
    let folder = Folder::new();
    let outer = "\u{feff}@inner \"\"\r\n-o 'a b'\\ \"c\\\"\"\r\n";
    fs::write(folder.path("outer"), outer).unwrap();
    fs::write(folder.path("inner"), "in.mlir\t--canonicalize='top-down=false max-iterations=2'")
        .unwrap();
    succeeded(folder.run("$0 @outer --cse"));
    assert!(folder.read("a b c\"").contains("@weights() {\n    return"));

    fs::write(folder.path("inner"), "@outer").unwrap();
    assert!(failed(folder.run("$0 @outer")).contains("the expansion is recursive"));
    assert!(failed(folder.run("$0 @.")).contains("cannot read arguments from file '.'"));
    assert!(failed(folder.run("$0 @/dev/zero")).contains("take over 16 MiB"));
    assert!(failed(folder.run("$0 @absent")).contains("cannot open input file '@absent'"));
}

#[test]
fn a_fifo_is_written_and_not_replaced() {
    let folder = Folder::new();
    assert!(
        succeeded(folder.run("mkfifo fifo; cat fifo & $0 in.mlir -o fifo; wait")) == folder.model
    );
    assert!(folder.path("fifo").metadata().unwrap().file_type().is_fifo());
}

#[test]
fn dev_null_is_written_and_not_replaced() {
    assert_eq!(succeeded(Folder::new().run("$0 in.mlir -o /dev/null")), "");
    assert!(fs::metadata("/dev/null").unwrap().file_type().is_char_device());
}

#[test]
fn a_redirected_stream_is_appended_to() {
    for script in [
        "$0 in.mlir >> out.mlir",
        "$0 in.mlir -o /dev/stdout >> out.mlir",
        "$0 in.mlir -o /dev/fd/3 3>> out.mlir",
    ] {
        let folder = Folder::new();
        succeeded(folder.run(script));
        assert!(folder.read("out.mlir") == format!("{PRECIOUS}{}", folder.model));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    assert_eq!(succeeded(Folder::new().run("$0 in.mlir | head -c 6")), "module");
}

#[test]
fn redirected_input_is_read_from_where_it_stands() {
    let folder = Folder::new();
    fs::write(folder.path("in.mlir"), format!("a header\n{}", folder.model)).unwrap();
    assert!(succeeded(folder.run("(read header; $0) < in.mlir")) == folder.model);
}

#[test]
fn a_long_stream_is_read_with_or_without_room_for_a_temporary_file() {
    let folder = Folder::new();
    let model = model_with_weights(3, 2 << 20);
    assert!(succeeded(tosa_opt(&[], &model)) == model);
    fs::write(folder.path("in.mlir"), &model).unwrap();
    for script in ["cat in.mlir | TMPDIR=missing $0", "ulimit -f 19000; cat in.mlir | $0"] {
        assert!(succeeded(folder.run(script)) == model);
    }
}

#[test]
fn files_that_cannot_be_opened_are_named() {
    let folder = Folder::new();
    assert!(
        failed(folder.run("$0 absent.mlir -o out.mlir"))
            .contains("cannot open input file 'absent.mlir'")
    );
    assert!(failed(folder.run("$0 . -o out.mlir")).contains("Is a directory"));
    assert!(
        failed(folder.run("$0 in.mlir -o no/out.mlir"))
            .contains("cannot open output file 'no/out.mlir'")
    );
    folder.assert_untouched();
}

#[test]
fn a_file_that_is_sent_to_the_disk_in_steps_is_whole() {
    let (folder, model) = (Folder::new(), model_with_weights(3, 3 << 20));
    fs::write(folder.path("in.mlir"), &model).unwrap();
    succeeded(folder.run("RAYON_NUM_THREADS=2 $0 in.mlir -o out.mlir"));
    assert!(folder.read("out.mlir") == model);
}
