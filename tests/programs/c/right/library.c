#include <assert.h>
#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <malloc.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define SIGN(number) (((number) > 0) - ((number) < 0))
typedef struct { int key; char name; } Pair;

static int by_key(const void *one, const void *other) { return ((const Pair *)one)->key - ((const Pair *)other)->key; }

int main(int argc, char **argv) {
    setbuf(stdout, NULL);
    setvbuf(stdout, NULL, _IONBF, 0);
    printf("%d %d %d\n", argc, argv[1] == NULL, setlocale(LC_ALL, "C") != NULL);
    char text[40] = "one", list[] = ",a,,bc;d", *end;
    strncat(strcat(text, " two"), " three", 3);
    printf("%s %zu %s %s %s %s\n", text, strlen(text), strchr(text, 't'), strrchr(text, 't'), strstr(text, "wo"), strpbrk(text, "we"));
    printf("%zu %zu %d %d\n", strspn(text, "eno"), strcspn(text, "w"), !strchr(text, 'z'), (int)(strchr(text, 0) - text));
    printf("%d %d %d %d\n", SIGN(strcmp(text, "one")), strncmp(text, "ont", 2), strcasecmp(text, "ONE TWO TH"), SIGN(memcmp(text, "p", 1)));
    printf("%s\n", (char *)memchr(text, 'w', 10));
    for (char *word = strtok(list, ",;"); word; word = strtok(NULL, ",;")) puts(word);
    memmove(text + 1, text, 5), memset(text, '-', 2), memcpy(text + 8, "XY", 2), puts(text);
    strncpy(text, "ab", 4), printf("%d %c\n", text[3], text[4]);
    char *copy = strdup(strcpy(text, "copy"));
    copy = realloc(copy, 100);
    puts(copy), free(copy), free(NULL);
    printf("%d %ld %lld %g %d %ld\n", atoi(" -12x"), atol("5000000000"), atoll("x"), atof("1e3"), abs(-4), labs(-5L));
    printf("%ld ", strtol("0x1fg", &end, 0)), puts(end);
    printf("%g ", strtod(" 1.5e", &end)), puts(end);
    printf("%lu %lld\n", strtoul("-1", NULL, 10), strtoll("zz", NULL, 36));
    errno = 0;
    printf("%ld ", strtol("99999999999999999999", NULL, 10)), printf("%d\n", errno == ERANGE);
    int (*tests[])(int) = {isalnum, isalpha, isblank, iscntrl, isdigit, isgraph, islower, isprint, ispunct, isspace, isupper, isxdigit};
    for (int c = EOF; c < 256; c++) {
        for (int i = 0; i < 12; i++) putchar(tests[i](c) ? '1' : '0');
        printf(" %d %d\n", toupper(c), tolower(c));
    }
    printf("%d 100%\n", toupper((char)(argc - 24)));
    double (*functions[])(double) = {sqrt, cbrt, fabs, floor, ceil, round, trunc, exp, log, log2, log10,
                                     sin, cos, tan, asin, acos, atan, sinh, cosh, tanh};
    for (int i = 0; i < 20; i++) printf("%.12g %.12g\n", functions[i](0.5), functions[i](1));
    printf("%g %g %g %g %g %g\n", pow(2, 10), fmod(-7, 3), atan2(1, 2), hypot(3, 4), fmin(1, 2), fmax(1, M_PI));
    printf("%g %g %g %g %g %g\n", sqrtf(2), fabsf(-1), floorf(-1.5f), ceilf(1.5f), roundf(2.5f), powf(2, 3));
    printf("%d %d %d %g\n", !!isnan(sqrt(-argc)), !!isinf(HUGE_VAL), (int)log2(8), FLT_MAX);
    printf("%d\n", rand());
    srand(42);
    Pair pairs[20];
    for (int i = 0; i < 20; i++) pairs[i].key = rand() % 100 * 20 + i, pairs[i].name = 'a' + i;
    qsort(pairs, 20, sizeof(Pair), by_key);
    for (int i = 0; i < 20; i++) putchar(pairs[i].name);
    Pair missing = {-1, 0};
    printf(" %d %d\n", (int)((Pair *)bsearch(&pairs[7], pairs, 20, sizeof(Pair), by_key) - pairs), !bsearch(&missing, pairs, 20, sizeof(Pair), by_key));
    bool is_missing = fopen("no such file", "r") == NULL;
    printf("%d %d %d\n", is_missing, errno == ENOENT, time(NULL) > 0 && clock() >= 0);
    printf("%d %u %zu %" PRId64 "\n", INT_MIN, UINT32_MAX, sizeof(int16_t), INT64_MAX);
    assert(is_missing);
    fflush(stdout);
    errx(3, "the status is %d", 3);
}
