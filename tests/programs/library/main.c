/* A program in several files, whose cells count from 1, and which reads a letter at a time. */
#include <stdio.h>
#include <stdlib.h>

#include "list.h"

static int is_snake(const List *snake, int row, int col) {
    const int *cell;
    for (int index = 0; (cell = list_at(snake, index)); index++)
        if (cell[0] == row && cell[1] == col) return 1;
    return 0;
}

static void grow(List *snake, int row, int col) {
    int *cell = malloc(2 * sizeof *cell);
    cell[0] = row, cell[1] = col;
    list_push(snake, cell);
}

int main(void) {
    List *snake = list_new();
    int rows = 0, cols = 0, row, col, fruit_row = 0, fruit_col = 0;
    for (char key; scanf(" %c", &key) == 1;) {
        if (key <= 'Z') {
            if (scanf("%*s %d %d", &row, &col) != 2) break;
            if (key == 'M') rows = row, cols = col;
            if (key == 'C') grow(snake, row + 1, col + 1);
            if (key != 'F') continue;
            fruit_row = row + 1, fruit_col = col + 1;
        } else {
            const int *head = list_at(snake, 0);
            row = (head[0] - 1 + rows + (key == 's') - (key == 'w')) % rows + 1;
            col = (head[1] - 1 + cols + (key == 'd') - (key == 'a')) % cols + 1;
            if (is_snake(snake, row, col)) {
                puts("GAME OVER");
                break;
            }
            grow(snake, row, col);
            if (row == fruit_row && col == fruit_col) fruit_row = 0;
            else free(list_pop(snake));
        }
        for (row = 1; row <= rows; row++, puts(""))
            for (col = 1; col <= cols; col++)
                printf("%s ", is_snake(snake, row, col) ? "#" : row == fruit_row && col == fruit_col ? "*" : "_");
        puts("");
        if (list_at(snake, rows * cols - 1)) {
            puts("YOU WIN");
            break;
        }
    }
    list_free(snake);
    return 0;
}
