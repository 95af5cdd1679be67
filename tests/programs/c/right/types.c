#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { UP, DOWN = 5, LEFT, RIGHT = -1 } Way;
typedef struct { char tag; double weight; short cells[3]; } Padded;
typedef union { unsigned whole; unsigned char bytes[4]; float real; } Bits;
struct Shape { int kind; union { int side; struct { int w, h; }; }; };
struct Flexible { int count; int items[]; };
typedef struct Point { int x, y; } Point;
typedef int (*Operation)(int, int);

int grid[2][3] = {1, 2, 3, {4}}, sparse[] = {[4] = 1, 2, [1] = 3}, *inside = &grid[1][0], tentative, tentative;
const char *names[] = {"a" "b", "\x41\101\t\"\\\0z"};
char exact[3] = "abc", rows[][4] = {"x", "yz"};
struct { Point from, to; const char *name; } lines[] = {{.to.y = 4, "named"}, 1, 2, 3, 4, "plain"};
Point origin = (Point){7, 8};
const int limit = 3;

static int add(int a, int b) { return a + b; }
static int subtract(int a, int b) { return a - b; }
static Operation choose(char sign) { return sign == '+' ? add : &subtract; }
static Point flipped(Point p) { p = (Point){p.y, p.x}; return p; }
static int count(void) { static int calls = 10; return calls++; }
static int corner(int n, int m, int cells[n][m]) { return cells[n - 1][m - 1] + sizeof *cells; }
static double sum(int n, ...) {
    va_list list;
    va_start(list, n);
    double total = 0;
    while (n--) total += va_arg(list, int), total *= va_arg(list, double);
    total += strlen(va_arg(list, char *));
    va_end(list);
    return total;
}

int main(void) {
    printf("%zu %zu %zu %zu %zu\n", sizeof(Padded), offsetof(Padded, cells), sizeof(Bits), sizeof(struct Flexible), sizeof sparse);
    printf("%d %d %zu %zu %zu %zu\n", LEFT, (Way)RIGHT < 0, sizeof 'a', sizeof(1 ? 'a' : 2.0), sizeof "abc", sizeof(long long));
    Bits bits = {.real = 1.5f};
    printf("%x %d\n", bits.whole, bits.bytes[3]);
    struct Shape shape = {1, {.w = 2, .h = 3}};
    printf("%d %d %d %d %d\n", shape.side, shape.h, grid[1][2], sparse[5], *inside);
    printf("%s %s %c %s %d %s %d\n", names[0], names[1], exact[2], rows[1], lines[0].to.y, lines[1].name, origin.y);
    Operation table[] = {add, subtract};
    printf("%d %d %d\n", table[1](5, 2), (*choose('+'))(1, 2), choose('-') == subtract);
    Point p = {1, 2}, q = flipped(flipped(flipped(p)));
    printf("%d %d %d\n", q.x, flipped(p).y, (p.x ? p : q).y);
    count();
    printf("%d %g\n", count(), sum(2, 'a', 0.5f, 2, 3.0, "four"));
    for (int n = 1; n <= limit; n++) {
        int cells[n][n + 1], (*heap)[n] = malloc(sizeof(int[2][n]));
        for (int i = 0; i < n; i++) for (int j = 0; j <= n; j++) cells[i][j] = i * 10 + j;
        heap[1][n - 1] = corner(n, n + 1, cells);
        printf("%d %zu %td\n", heap[1][n - 1], sizeof cells, &heap[1] - heap);
        free(heap);
    }
    struct Flexible *flexible = malloc(sizeof *flexible + 2 * sizeof(int));
    flexible->items[1] = 6;
    printf("%d %d\n", flexible->items[1], 1[sparse]);
    free(flexible);
    char small = 127;
    unsigned char byte = 200;
    _Bool truth = 0.1;
    float third = 1.0f / 3;
    small++, byte += 100, truth++;
    printf("%d %d %d %d %d %d %u\n", small, byte, truth, -7 / 2, -7 % 2, -1 < 1u, -1u >> 1);
    printf("%.10f %d %d %ld %g %d\n", third, third == 1.0 / 3, (int)-2.9, 1L << 40, 7 / 2 * 1.0, '\377');
    printf("%d %d %d %g %g %lu\n", 017, 0x1F, 0b11, 1e-2, .5f, (unsigned long)1e19);
    printf("%f\n", (float)9007199791611905L);
    return 0;
}
