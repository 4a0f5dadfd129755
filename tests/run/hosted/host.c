#include "host.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "../support.h"

// The host ends when this process does, as its input then closes.
static FILE *requests;
static FILE *answers;

void start_host(const char *target) {
    int to_host[2];
    int from_host[2];
    if (pipe(to_host) != 0 || pipe(from_host) != 0)
        fatal("cannot make pipes");
    pid_t child = fork();
    if (child < 0)
        fatal("cannot start %s", HOST_SCRIPT);
    if (child == 0) {
        dup2(to_host[0], STDIN_FILENO);
        dup2(from_host[1], STDOUT_FILENO);
        close(to_host[1]);
        close(from_host[0]);
        close(from_host[1]);
        execlp("python3", "python3", "-B", HOST_SCRIPT, target, (char *)NULL);
        fatal("cannot start python3");
    }
    close(to_host[0]);
    close(from_host[1]);
    requests = fdopen(to_host[1], "wb");
    answers = fdopen(from_host[0], "rb");
}

void add_text(Message *message, const char *text) {
    *APPEND(message->fields, message->count) = (Bytes){(uint8_t *)scratch_text("%s", text), strlen(text)};
}

Message request_for(const char *action, const Shader *shader) {
    static const char *const stages[] = {
        [TINGE_VERTEX] = "vertex", [TINGE_FRAGMENT] = "fragment", [TINGE_COMPUTE] = "compute"};
    const tinge_output *output = shader->output;
    const uint32_t *size = shader->pipeline->workgroup_size;
    const char *flags = "";
    for (size_t i = 0; i < output->language_extension_count; i++)
        flags = scratch_text("%s %s", flags, output->language_extensions[i]);
    Message request = {0};
    add_text(&request, action);
    add_text(&request, stages[shader->pipeline->stage]);
    add_text(&request, shader->pipeline->function);
    add_text(&request, scratch_text("%u", output->language_version));
    add_text(&request, flags);
    add_text(&request, scratch_text("%u %u %u", size[0], size[1], size[2]));
    add_text(&request, output->text);
    return request;
}

static void write_size(size_t size) {
    fwrite(&(uint32_t){(uint32_t)size}, sizeof(uint32_t), 1, requests);
}

static void read_exactly(void *data, size_t size) {
    if (fread(data, 1, size, answers) != size)
        fatal("%s has stopped", HOST_SCRIPT);
}

static size_t read_size(void) {
    uint32_t size;
    read_exactly(&size, sizeof size);
    return size;
}

static Bytes read_field(void) {
    size_t size = read_size();
    Bytes field = {scratch(size + 1), size};
    read_exactly(field.data, size);
    return field;
}

const char *ask_host(const Message *request, Message *answer) {
    write_size(request->count);
    for (size_t i = 0; i < request->count; i++) {
        write_size(request->fields[i].size);
        fwrite(request->fields[i].data, 1, request->fields[i].size, requests);
    }
    fflush(requests);
    size_t count = read_size();
    Bytes complaint = read_field();
    answer->count = 0;
    for (size_t i = 1; i < count; i++)
        *APPEND(answer->fields, answer->count) = read_field();
    return complaint.size ? (const char *)complaint.data : NULL;
}
