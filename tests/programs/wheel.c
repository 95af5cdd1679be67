/* A ring without a dummy, in a static pool, whose tail becomes the new head. A cell is one number,
   the links are an array, and each format of scanf waits for the next line. */
#include <stdio.h>

struct spoke { struct spoke *side[2]; long cell; };

static struct spoke pool[4096];

static int holds(const struct spoke *head, long cell) {
    const struct spoke *it = head;
    do {
        if (it->cell == cell) return 1;
    } while ((it = it->side[1]) != head);
    return 0;
}

int main(void) {
    int rows, cols, row, col, used = 1;
    long fruit = -1;
    char key;
    if (scanf("MATRIZ %d %d\nCOBRA %d %d\n", &rows, &cols, &row, &col) != 4) return 1;
    struct spoke *head = pool;
    *head = (struct spoke){{head, head}, row * cols + col};
    while (scanf("%c ", &key) == 1) {
        if (key == 'F') {
            if (scanf("RUTA %d %d\n", &row, &col) != 2) return 1;
            fruit = row * cols + col;
        } else {
            row = (head->cell / cols + rows + (key == 's') - (key == 'w')) % rows;
            col = (head->cell % cols + cols + (key == 'd') - (key == 'a')) % cols;
            if (holds(head, row * cols + col)) return printf("GAME OVER\n");
            if (row * cols + col == fruit) {
                pool[used] = (struct spoke){{head->side[0], head}, fruit};
                head->side[0]->side[1] = &pool[used];
                head->side[0] = &pool[used++];
                fruit = -1;
            }
            head = head->side[0];
            head->cell = row * cols + col;
        }
        for (long cell = 0; cell < rows * cols; cell++)
            printf("%c%c", holds(head, cell) ? '#' : cell == fruit ? '*' : '_', (cell + 1) % cols ? ' ' : '\n');
        if (used == rows * cols) return printf("YOU WIN\n");
    }
    return 0;
}
