#include <stdio.h>

int shared, cells[4];
int note(int number) { printf("<%d>", number); shared += number; return number; }
int *place(int number) { note(number); return &cells[number]; }
int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
int depth(int n) { return n ? 1 + depth(n - 1) : 0; }

int main(void) {
    for (int i = 0; i < 6; i++) {
        switch (i) {
        case 0: printf("zero ");
        case 1: case 2: printf("small "); break;
        default: printf("other "); continue;
        case 2 + 2: { int twice = 2 * i; printf("%d ", twice); }
        }
        printf("| ");
    }
    int n = 0;
again:
    do { if (++n == 2) continue; if (n == 5) goto out; } while (n % 3);
    goto again;
out:
    int declared = n;
    if (declared) if (n > 9) puts("no"); else puts("the inner if");
    { int n = 1; { int n = 2; printf("%d", n); } printf("%d\n", n); }
    printf("%d %d\n", fibonacci(12), depth(20000));
    n = (note(0) && note(1)) || (note(2), note(3)) ? note(4) : note(5);

    /* C leaves these orders open, and the machine takes gcc's. */
    printf("%d %d %d\n", note(1), note(2), note(3));
    printf("%d\n", note(1) - note(2) * note(3));
    printf("%d\n", shared + note(1));
    printf("%d\n", shared - note(1));
    *place(1) = note(2);
    *place(1) = note(2) + 1;
    *place(2) += note(3);
    cells[note(1)] = note(2);
    shared += note(5);
    int list[] = {note(1), note(2)};
    printf("%d %d\n", shared, list[1]);
    n = 0;
    cells[n++] = note(7);
    printf("%d %d\n", n, cells[0]);
    return 7;
}
