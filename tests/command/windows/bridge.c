// Under Wine, as NAME.exe, this runs the host's NAME with the same arguments, streams and status.
// Wine's pipes do not reach the host's programs, so the streams go through files.

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

typedef LONG(WINAPI *Spawn)(const char *const *arguments, int waits);

enum { MOST_ARGUMENTS = 64 };

static void copy(FILE *from, FILE *to) {
    for (int byte; (byte = getc(from)) != EOF;)
        putc(byte, to);
    fclose(from);
    fclose(to);
}

int main(int count, char **arguments) {
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
    char input[MAX_PATH];
    char output[MAX_PATH];
    char script[3 * MAX_PATH];
    snprintf(input, sizeof input, "C:/%lu.in", GetCurrentProcessId());
    snprintf(output, sizeof output, "C:/%lu.out", GetCurrentProcessId());
    snprintf(script, sizeof script, "c=$WINEPREFIX/drive_c; exec \"$0\" \"$@\" <\"$c%s\" >\"$c%s\" 2>&1",
             input + 2, output + 2);
    const char *line[MOST_ARGUMENTS] = {"/bin/sh", "-c", script};
    for (int i = 0; i < count && i + 4 < MOST_ARGUMENTS; i++)
        line[i + 3] = arguments[i];

    copy(stdin, fopen(input, "wb"));
    Spawn spawn = (Spawn)(void (*)(void))GetProcAddress(GetModuleHandleA("ntdll.dll"), "__wine_unix_spawnvp");
    LONG status = spawn(line, true);
    copy(fopen(output, "rb"), stdout);
    remove(input);
    remove(output);
    return status;
}
