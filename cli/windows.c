// system.h for Windows, whose calls take UTF-16.

#include "system.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, LONGEST_PLAIN_PATH = MAX_PATH - 13, LONGEST_WRITE = 1 << 20 };
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
enum { MOVE_TRIES = 20, MOVE_PAUSE_MILLISECONDS = 25 };

static int error_unless(bool succeeded) {
    switch (succeeded ? ERROR_SUCCESS : GetLastError()) {
    case ERROR_SUCCESS: return 0;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED: return EPIPE;
    case ERROR_INVALID_HANDLE: return EBADF;
    case ERROR_BAD_EXE_FORMAT: return ENOEXEC;
    default: return EIO;
    }
}

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor);
}

// ---- UTF-16. Results are from malloc ----

static wchar_t *widen_bytes(const char *text, size_t size, size_t *length) {
    wchar_t *wide = reallocate(NULL, (size + 1) * sizeof *wide);
    *length = (size_t)MultiByteToWideChar(CP_UTF8, 0, text, (int)size, wide, (int)size);
    wide[*length] = 0;
    return wide;
}

static wchar_t *widen(const char *text) {
    return widen_bytes(text, strlen(text), &(size_t){0});
}

static char *narrow(const wchar_t *wide) {
    size_t capacity = 3 * wcslen(wide) + 1;
    char *text = reallocate(NULL, capacity);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)capacity, NULL, NULL);
    return text;
}

// A long path works only in full, and after a prefix.
static wchar_t *widen_path(const char *path) {
    wchar_t *wide = widen(path);
    wchar_t full[LONGEST_PATH];
    DWORD length = GetFullPathNameW(wide, LONGEST_PATH, full, NULL);
    if (length <= LONGEST_PLAIN_PATH || length >= LONGEST_PATH || full[2] == '?' || full[2] == '.')
        return wide;
    bool is_share = full[0] == '\\';
    wide = reallocate(wide, (length + sizeof "\\\\?\\UNC") * sizeof *wide);
    return wcscat(wcscpy(wide, is_share ? L"\\\\?\\UNC" : L"\\\\?\\"), full + is_share);
}

// ---- Starting, and interrupts ----

static SRWLOCK interrupt_lock = SRWLOCK_INIT;

// This has a thread of its own, and the process ends when it returns.
static BOOL WINAPI take_interrupt(DWORD event) {
    (void)event;
    AcquireSRWLockExclusive(&interrupt_lock);
    return FALSE;
}

void hold_interrupts(void) {
    AcquireSRWLockShared(&interrupt_lock);
}

void release_interrupts(void) {
    ReleaseSRWLockShared(&interrupt_lock);
}

// The C library has it, but no header does.
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands_wildcards,
                   int *new_mode);

char **start_system(int *count, char **arguments) {
    for (int descriptor = 0; descriptor < 3; descriptor++)
        _setmode(descriptor, _O_BINARY);
    SetConsoleCtrlHandler(take_interrupt, TRUE);
    wchar_t **wide;
    wchar_t **environment;
    if (__wgetmainargs(count, &wide, &environment, true, &(int){0}) != 0)
        need_memory(NULL);
    arguments = reallocate(NULL, ((size_t)*count + 1) * sizeof *arguments);
    for (int i = 0; i <= *count; i++)
        arguments[i] = i < *count ? narrow(wide[i]) : NULL;
    return arguments;
}

// ---- Paths ----

const char null_device[] = "NUL";

bool is_separator(char character) {
    return character == '/' || character == '\\';
}

size_t drive_length(const char *path) {
    return (*path | ' ') >= 'a' && (*path | ' ') <= 'z' && path[1] == ':' ? 2 : 0;
}

static wchar_t *with_slashes(wchar_t *path) {
    for (wchar_t *at = path; (at = wcschr(at, '\\')) != NULL;)
        *at = '/';
    return path;
}

int compare_names(const char *left, const char *right) {
    wchar_t *a = with_slashes(widen(left));
    wchar_t *b = with_slashes(widen(right));
    int order = CompareStringOrdinal(a, -1, b, -1, TRUE) - CSTR_EQUAL;
    free(a);
    free(b);
    return order;
}

// Without `access`, this also opens a folder.
static int open_handle(const char *path, DWORD access, DWORD creation, HANDLE *handle) {
    wchar_t *wide = widen_path(path);
    *handle = CreateFileW(wide, access, SHARE_ALL, NULL, creation,
                          access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    int error = error_unless(*handle != INVALID_HANDLE_VALUE);
    DWORD attributes = error == EACCES ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    free(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : error;
}

char *real_path(const char *path) {
    HANDLE handle;
    if (open_handle(path, 0, OPEN_EXISTING, &handle))
        return NULL;
    wchar_t real[LONGEST_PATH];
    DWORD length = GetFinalPathNameByHandleW(handle, real, LONGEST_PATH, 0);
    CloseHandle(handle);
    return length && length < LONGEST_PATH ? narrow(with_slashes(real)) : NULL;
}

// ---- Files ----

static int describe_handle(HANDLE handle, FileFacts *facts) {
    *facts = (FileFacts){.kind = KIND_STREAM};
    if (GetFileType(handle) != FILE_TYPE_DISK)
        return 0;
    BY_HANDLE_FILE_INFORMATION file;
    if (!GetFileInformationByHandle(handle, &file))
        return 0; // it can still be read to its end
    *facts = (FileFacts){file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? KIND_OTHER : KIND_REGULAR,
                         (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow, file.dwVolumeSerialNumber,
                         (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow};
    return 0;
}

int describe_path(const char *path, FileFacts *facts) {
    // To open a pipe would use it up, and the console does not open without access.
    wchar_t *wide = widen(path);
    wchar_t full[MAX_PATH] = {0};
    GetFullPathNameW(wide, MAX_PATH, full, NULL);
    free(wide);
    *facts = (FileFacts){.kind = KIND_STREAM};
    if (wcsncmp(full, L"\\\\.\\", 4) == 0 && full[5] != ':')
        return 0;
    HANDLE handle;
    int error = open_handle(path, 0, OPEN_EXISTING, &handle);
    if (error)
        return error;
    error = describe_handle(handle, facts);
    CloseHandle(handle);
    return error;
}

int describe_descriptor(int descriptor, FileFacts *facts) {
    return describe_handle(handle_of(descriptor), facts);
}

static bool has_attribute(const char *path, DWORD attribute) {
    wchar_t *wide = widen_path(path);
    DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & attribute;
}

bool is_link(const char *path) {
    return has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT);
}

int check_writable(const char *path) {
    return has_attribute(path, FILE_ATTRIBUTE_READONLY) ? EACCES : 0;
}

static int descriptor_of(HANDLE handle) {
    return _open_osfhandle((intptr_t)handle, _O_BINARY);
}

int open_file(const char *path, int flags, int *descriptor) {
    HANDLE handle;
    DWORD creation = flags & O_EXCL ? CREATE_NEW : flags & O_CREAT ? OPEN_ALWAYS : OPEN_EXISTING;
    int error = open_handle(path, flags & O_WRONLY ? GENERIC_WRITE : GENERIC_READ, creation, &handle);
    *descriptor = error ? -1 : descriptor_of(handle);
    return error;
}

// A console shows bytes in its own code page, so it gets UTF-16.
int write_descriptor(int descriptor, const void *data, size_t size) {
    wchar_t *wide = is_terminal(descriptor) ? widen_bytes(data, size, &size) : NULL;
    HANDLE handle = handle_of(descriptor);
    int error = 0;
    DWORD count = 0;
    for (size_t done = 0; done < size && !error; done += count) {
        DWORD piece = size - done < LONGEST_WRITE ? (DWORD)(size - done) : LONGEST_WRITE;
        error = error_unless(wide ? WriteConsoleW(handle, wide + done, piece, &count, NULL)
                                  : WriteFile(handle, (const char *)data + done, piece, &count, NULL));
    }
    free(wide);
    return error;
}

// It has its folder's permissions, as files here mostly do.
int create_successor(const char *temporary, const char *path, int *descriptor) {
    (void)path;
    return open_file(temporary, O_WRONLY | O_CREAT | O_EXCL, descriptor);
}

// A file that is open cannot be replaced, and scanners and programs that reload it have it open briefly.
int move_file(const char *from, const char *to) {
    wchar_t *wide_from = widen_path(from);
    wchar_t *wide_to = widen_path(to);
    int error = EACCES;
    for (int i = 0; i < MOVE_TRIES && error == EACCES; i++) {
        if (i)
            Sleep(MOVE_PAUSE_MILLISECONDS);
        error = error_unless(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING));
    }
    free(wide_from);
    free(wide_to);
    return error;
}

void remove_file(const char *path) {
    wchar_t *wide = widen_path(path);
    DeleteFileW(wide);
    free(wide);
}

int make_folder(const char *path, bool is_private) {
    (void)is_private; // each user has a temporary folder
    wchar_t *wide = widen_path(path);
    int error = error_unless(CreateDirectoryW(wide, NULL));
    free(wide);
    return error;
}

void remove_folder(const char *path) {
    wchar_t *wide = widen_path(path);
    RemoveDirectoryW(wide);
    free(wide);
}

char *default_temporary_folder(void) {
    wchar_t folder[MAX_PATH + 1] = L".";
    GetTempPathW(MAX_PATH + 1, folder);
    return narrow(folder);
}

// ---- Terminals ----

bool is_terminal(int descriptor) {
    return GetConsoleMode(handle_of(descriptor), &(DWORD){0});
}

bool enable_color(int descriptor) {
    DWORD mode;
    return GetConsoleMode(handle_of(descriptor), &mode) &&
           SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// ---- Threads ----

size_t count_cores(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

static unsigned __stdcall start_work(void *work) {
    ((Work *)work)->run(((Work *)work)->argument);
    return 0;
}

void run_on_threads(size_t count, Work work) {
    HANDLE *threads = reallocate(NULL, count * sizeof *threads);
    size_t started = 0;
    while (started + 1 < count &&
           (threads[started] = (HANDLE)_beginthreadex(NULL, THREAD_STACK_BYTES, start_work, &work,
                                                      STACK_SIZE_PARAM_IS_A_RESERVATION, NULL)) != NULL)
        started++;
    start_work(&work);
    while (started--) {
        WaitForSingleObject(threads[started], INFINITE);
        CloseHandle(threads[started]);
    }
    free(threads);
}

static SRWLOCK mutex = SRWLOCK_INIT;

void lock(void) {
    AcquireSRWLockExclusive(&mutex);
}

void unlock(void) {
    ReleaseSRWLockExclusive(&mutex);
}

// ---- Programs ----

// Left to itself, Windows would look in the current folder too. The result is from malloc, or null.
static wchar_t *find_program(const char *name) {
    const wchar_t *variable = _wgetenv(L"PATH");
    char *folders = narrow(variable ? variable : L"");
    wchar_t *found = NULL;
    for (const char *at = folders; !found && *(at += strspn(at, ";\""));) {
        size_t length = strcspn(at, ";\"");
        char *path = new_text("%.*s\\%s.exe", (int)length, at, name);
        if (!describe_path(path, &(FileFacts){0}))
            found = widen_path(path);
        free(path);
        at += length;
    }
    free(folders);
    return found;
}

static int create_process(const char *const *arguments, const char *folder, HANDLE input, HANDLE output,
                          PROCESS_INFORMATION *process) {
    char *line = join_words(arguments, " ");
    wchar_t *wide_line = widen(line);
    wchar_t *program = find_program(arguments[0]);
    wchar_t *wide_folder = folder ? widen(folder) : NULL;
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input,
                          .hStdOutput = output,
                          .hStdError = output};
    int error = ENOENT;
    if (program)
        error = error_unless(
            SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
            SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
            CreateProcessW(program, wide_line, NULL, NULL, TRUE, 0, NULL, wide_folder, &start, process));
    free(wide_folder);
    free(program);
    free(wide_line);
    free(line);
    return error;
}

int start_child(const char *const *arguments, const char *folder, Child *child) {
    HANDLE childs_input = NULL;
    HANDLE childs_output = NULL;
    HANDLE to_child = NULL;
    HANDLE from_child = NULL;
    PROCESS_INFORMATION process = {0};
    lock(); // or another thread's child could inherit the pipes, and keep them open
    int error = error_unless(CreatePipe(&childs_input, &to_child, NULL, 0) &&
                             CreatePipe(&from_child, &childs_output, NULL, 0));
    if (!error)
        error = create_process(arguments, folder, childs_input, childs_output, &process);
    CloseHandle(childs_input);
    CloseHandle(childs_output);
    unlock();
    if (error) {
        CloseHandle(to_child);
        CloseHandle(from_child);
        return error;
    }
    CloseHandle(process.hThread);
    *child = (Child){(intptr_t)process.hProcess, descriptor_of(to_child), descriptor_of(from_child)};
    return 0;
}

int wait_for_child(Child child, Ending *ending) {
    HANDLE process = (HANDLE)child.process;
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    int error = error_unless(GetExitCodeProcess(process, &status));
    CloseHandle(process);
    *ending = (Ending){status != 0, status >> 28 == 0xC ? status : 0}; // the system's own errors start so
    return error;
}

#endif
