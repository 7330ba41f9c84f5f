/* Runs a command once and prints its seconds, peak kilobytes and exit code.
 *
 * Usage: stopwatch INPUT OUTPUT COMMAND...
 *
 * Python cannot do this itself: it takes longer to start a process than the fastest commands run,
 * and a child's peak memory starts at its parent's.
 */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    if (argc < 4) return 2;
    int input = open(argv[1], O_RDONLY), output = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (input < 0 || output < 0) {
        perror("stopwatch");
        return 2;
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, 0);
    posix_spawn_file_actions_adddup2(&files, output, 1);

    pid_t child;
    int status;
    struct rusage usage;
    double start = now();
    int error = posix_spawn(&child, argv[3], &files, NULL, argv + 3, environ);
    if (error || wait4(child, &status, 0, &usage) < 0) {
        fprintf(stderr, "stopwatch: %s: %s\n", argv[3], strerror(error));
        return 2;
    }
    double seconds = now() - start;
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    printf("%.9f %ld %d\n", seconds, usage.ru_maxrss, code);
    return 0;
}
