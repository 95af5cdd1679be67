#include <stdio.h>
#include <stdlib.h>

typedef struct bead { struct bead *prev, *next; int r, c; } Bead;
typedef struct { Bead *first, *last; int size; } Chain;

static int rows, cols, fr = -1, fc = -1;

static int covers(Chain *s, int r, int c) {
    Bead *b = s->first;
    for (int k = 0; k < s->size && b; k++, b = b->next)
        if (b->r == r && b->c == c) return 1;
    return 0;
}

static void grow(Chain *s, int r, int c) {
    Bead *b = malloc(sizeof *b);
    b->r = r;
    b->c = c;
    b->prev = NULL;
    b->next = s->first;
    if (!s->first) s->last = b;
    s->first = b;
    s->size++;
}

static void slide(Chain *s, int r, int c) {
    grow(s, r, c);
    Bead *old = s->last;
    s->last = old->prev;
    s->last->next = NULL;
    free(old);
    s->size--;
}

static void show(Chain *s) {
    for (int r = 0; r < rows; r++, puts(""))
        for (int c = 0; c < cols; c++)
            printf("%c ", covers(s, r, c) ? '#' : r == fr && c == fc ? '*' : '_');
    puts("");
}

int main(void) {
    Chain *s = calloc(1, sizeof *s);
    char word[16];
    int r, c;
    scanf("%*s %d %d %*s %d %d", &rows, &cols, &r, &c);
    grow(s, r, c);
    while (scanf("%15s", word) == 1) {
        if (word[0] == 'F') { scanf("%d %d", &fr, &fc); show(s); continue; }
        r = (s->first->r + rows + (word[0] == 's') - (word[0] == 'w')) % rows;
        c = (s->first->c + cols + (word[0] == 'd') - (word[0] == 'a')) % cols;
        if (covers(s, r, c)) { puts("GAME OVER"); break; }
        if (r == fr && c == fc) { grow(s, r, c); fr = -1; } else slide(s, r, c);
        show(s);
        if (s->size == rows * cols) { puts("YOU WIN"); break; }
    }
    while (s->size--) { Bead *b = s->first; s->first = b->next; free(b); }
    free(s);
    return 0;
}
