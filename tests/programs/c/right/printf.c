#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

static void through_lists(const char *format, ...) {
    char text[80];
    va_list list, copy;
    va_start(list, format);
    va_copy(copy, list); vprintf(format, copy); va_end(copy);
    va_copy(copy, list); vfprintf(stdout, format, copy); va_end(copy);
    va_copy(copy, list); printf("%d", vsnprintf(text, 4, format, copy)); va_end(copy);
    puts(text);
    vsprintf(text, format, list);
    va_end(list);
    puts(text);
}

int main(void) {
    const char *flags[] = {"", "-", "+", " ", "#", "0", "+0", "-#0"};
    const char *sizes[] = {"", "9", ".0", ".3", "12.5"};
    long whole[] = {0, 7, -300, INT_MIN, LONG_MAX};
    double real[] = {0, -0.0, 0.5, 2.5, -1.0005, 9.9999995, 1e-5, 123456.789, 1e21, DBL_MIN, INFINITY};
    char format[32], text[16];
    for (int f = 0; f < 8; f++)
        for (int s = 0; s < 5; s++) {
            for (const char *letter = "diuoxX"; *letter; letter++) {
                sprintf(format, "[%%%s%s%c]", flags[f], sizes[s], *letter);
                for (int i = 0; i < 5; i++) printf(format, (int)whole[i]);
                puts(format);
            }
            for (const char *letter = "feEgG"; *letter; letter++) {
                sprintf(format, "[%%%s%s%c]", flags[f], sizes[s], *letter);
                for (int i = 0; i < 11; i++) printf(format, real[i]);
                puts(format);
            }
        }
    printf("%hhd %hd %ld %lld %zu %lu %lx %hhu\n", 300, 70000, LONG_MIN, LLONG_MAX, sizeof whole, ULONG_MAX, -1L, -1);
    printf("[%5s][%-5s][%.2s][%*d][%*d][%.*f][%.*s][%3c][%%][%p]\n", "ab", "ab", "abc", 4, 1, -4, 1, 1, .25, -1, "xy", 'z', NULL);
    printf("%lf %f %.30f %f %g %f\n", 0.1, 0.1f, 0.1, DBL_MAX, FLT_EPSILON, NAN);
    printf("%d\n", snprintf(text, 5, "%d", 1234567));
    printf("%s %d\n", text, snprintf(NULL, 0, "%s", "four"));
    printf("%d\n", printf("a%cb", 0));
    printf("%d\n", putchar(300));
    fputs("fputs", stdout), putc('1', stdout), fputc('2', stdout), fwrite("345", 1, 2, stdout);
    fprintf(stderr, "not on the output\n");
    perror("nor this");
    through_lists("%d %s %.1f %c\n", -1, "two", 3.0, '4');
    return 0;
}
