// Preloaded by files.rs, to stand in for file systems that a test has no right to mount.
// The variable FAULTS names the faults to have.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

static int has(const char *fault) { return strstr(getenv("FAULTS"), fault) != NULL; }

static int fail(int error) {
  errno = error;
  return -1;
}

// A network file system reports a lost write only now.
int close(int file) {
  int was_written = (fcntl(file, F_GETFL) & O_ACCMODE) != O_RDONLY;
  int result = REAL(close)(file);
  return was_written && has("close") ? fail(EIO) : result;
}

// The target is a mount point.
int rename(const char *from, const char *to) {
  if (has("signal")) raise(SIGTERM);
  return has("rename") ? fail(EBUSY) : REAL(rename)(from, to);
}

// The current folder is read-only.
int open64(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int mode = flags & (O_CREAT | O_TMPFILE) ? va_arg(rest, int) : 0;
  va_end(rest);
  char folder[4096];
  int is_here = path[0] != '/' || (getcwd(folder, sizeof folder) && strstr(path, folder) == path);
  return flags & O_CREAT && is_here && has("folder") ? fail(EROFS) : REAL(open64)(path, flags, mode);
}

int fchmod(int file, mode_t mode) { return has("chmod") ? fail(EPERM) : REAL(fchmod)(file, mode); }

int ftruncate64(int file, off64_t length) {
  return has("truncate") ? fail(EIO) : REAL(ftruncate64)(file, length);
}

void *mmap64(void *at, size_t length, int access, int flags, int file, off64_t offset) {
  if (file < 0 || !has("mmap")) return REAL(mmap64)(at, length, access, flags, file, offset);
  errno = ENODEV;
  return MAP_FAILED;
}
