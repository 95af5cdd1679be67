/* Each part looks like a fault to a careless checker, and is right. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stddef.h>
#include <stdint.h>

typedef struct { char tag; long value; int never_set; } Padded;
typedef struct Link { struct Link *next; } Link;
typedef struct { int value; Link link; } Item;

static Padded make(void) { Padded it; it.tag = 'a'; it.value = 2; return it; }
static long take(Padded it) { return it.value; }
static int maybe(int gives) { if (gives) return 1; exit(0); }
static int order(const void *one, const void *other) { return *(const char *)one - *(const char *)other; }
static char large[3][3000000];

int main(void) {
    Padded one = make(), other = one, many[3];
    memcpy(&many[1], &other, sizeof other);
    printf("%ld\n", take(many[1]));
    union { char small; long wide; } either, copy;
    either.small = 3;
    copy = either;
    printf("%d\n", copy.small);
    char partly[32], twin[32], bare[3] = {'a', 'b', 'c'};
    strcpy(partly, "ab"), strcpy(twin, "ac");
    printf("%d %d %zu %.3s %d\n", strcmp(partly, twin) < 0, memcmp(partly, twin, 32) < 0, strlen(partly), bare, strncmp(bare, "abc", 3));
    memcpy(twin, partly, sizeof twin);
    puts(twin);
    int numbers[4] = {1, 2, 3, 4}, table[2][2] = {{1, 2}, {3, 4}}, total = 0;
    for (int *at = numbers; at != &numbers[4]; at++) total += *at;
    for (int *at = numbers + 4; at > numbers;) total += *--at;
    for (int (*row)[2] = table; row < &table[2]; row++) total += (*row)[1];
    for (int *at = table[0]; at != table[2] && at < &table[2][0]; at++) total += *at;
    char unended[8];
    unended[0] = 'a', unended[1] = 'b';
    total += strchr(unended, 'b') - unended;
    int *grown = NULL;
    for (int n = 1; n < 40; n++) grown = realloc(grown, 2 * n * sizeof *grown), grown[n - 1] = n;
    grown = realloc(grown, sizeof *grown);
    printf("%d %d %zu\n", total, *grown, sizeof numbers[9]);
    uintptr_t hidden = (uintptr_t)grown ^ 0xFF;
    free((void *)(hidden ^ 0xFF));
    free(malloc(0));
    Item *item = calloc(1, sizeof *item);
    Link *link = &item->link;
    free((char *)link - offsetof(Item, link));
    int later;
    if (total) later = 1;
    if (total && later) puts("set on the path that is taken");
    unsigned char *bytes = (unsigned char *)&one, *to = (unsigned char *)&other;
    for (size_t i = 0; i < sizeof one; i++) to[i] = bytes[i];
    large[0][0] = 2, large[1][0] = 1;
    qsort(large, 3, sizeof *large, order);
    printf("%c %d %d\n", other.tag, large[2][0], maybe(1));
    return 0;
}
