/* The right output with no list at all: each cell holds the move on which the head entered it. */
#include <stdio.h>

int main(void) {
    static int entered[64][64];
    int rows, cols, row, col, fruit_row = -1, fruit_col = -1, now = 1, length = 1;
    char word[16];
    if (scanf("%*s %d %d %*s %d %d", &rows, &cols, &row, &col) != 4) return 1;
    entered[row][col] = now;
    while (length < rows * cols && scanf("%15s", word) == 1) {
        if (word[0] == 'F') {
            if (scanf("%d %d", &fruit_row, &fruit_col) != 2) return 1;
        } else {
            row = (row + rows + (word[0] == 's') - (word[0] == 'w')) % rows;
            col = (col + cols + (word[0] == 'd') - (word[0] == 'a')) % cols;
            if (entered[row][col] > now - length) return puts("GAME OVER") < 0;
            entered[row][col] = ++now;
            if (row == fruit_row && col == fruit_col) length++, fruit_row = -1;
        }
        for (int i = 0; i < rows; i++, puts(""))
            for (int j = 0; j < cols; j++)
                printf("%c ", entered[i][j] > now - length ? '#' : i == fruit_row && j == fruit_col ? '*' : '_');
        puts("");
    }
    return puts("YOU WIN") < 0;
}
