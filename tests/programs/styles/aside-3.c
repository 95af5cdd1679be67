/* Snake with everything global. The tail's node is moved to the front, so only eating allocates. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX 200

struct part {
    struct part *nxt;
    int r;
    int c;
    struct part *prv;
};

char board[MAX][MAX];
int M, N;
int len;
struct part *front;
struct part *back;

int read_number() {
    int value = 0;
    int ch = getchar();
    while (ch != EOF && !isdigit(ch))
        ch = getchar();
    while (isdigit(ch)) {
        value = value * 10 + (ch - '0');
        ch = getchar();
    }
    return value;
}

void clear_board() {
    int i, j;
    for (i = 0; i < M; i++)
        for (j = 0; j < N; j++)
            board[i][j] = '_';
}

void print_board() {
    int i, j;
    for (i = 0; i < M; i++) {
        for (j = 0; j < N; j++)
            printf("%c ", board[i][j]);
        printf("\n");
    }
    printf("\n");
}

void attach(struct part *p, int r, int c) {
    p->r = r;
    p->c = c;
    p->prv = NULL;
    p->nxt = front;
    if (front)
        front->prv = p;
    if (!back)
        back = p;
    front = p;
    board[r][c] = '#';
}

struct part *detach() {
    struct part *p = back;
    board[p->r][p->c] = '_';
    back = p->prv;
    if (back)
        back->nxt = NULL;
    else
        front = NULL;
    return p;
}

void finish(const char *message) {
    struct part *p;
    printf("%s", message);
    while (front) {
        p = front;
        front = front->nxt;
        free(p);
    }
    exit(0);
}

void go(int dr, int dc) {
    int r = front->r + dr;
    int c = front->c + dc;
    if (r == -1)
        r += M;
    else if (r == M)
        r -= M;
    if (c == -1)
        c += N;
    else if (c == N)
        c -= N;
    if (board[r][c] == '#')
        finish("GAME OVER\n");
    if (board[r][c] == '*') {
        attach(malloc(sizeof(struct part)), r, c);
        len++;
    } else {
        attach(detach(), r, c);
    }
    print_board();
}

int main() {
    int ch, r, c;
    M = read_number();
    N = read_number();
    clear_board();
    r = read_number();
    c = read_number();
    attach(malloc(sizeof(struct part)), r, c);
    len = 1;
    do {
        if (len == M * N)
            finish("YOU WIN\n");
        ch = getchar();
        switch (ch) {
        case 'F':
            r = read_number();
            c = read_number();
            board[r][c] = '*';
            print_board();
            break;
        case 'w':
            go(-1, 0);
            break;
        case 's':
            go(1, 0);
            break;
        case 'a':
            go(0, -1);
            break;
        case 'd':
            go(0, 1);
            break;
        }
    } while (ch != EOF);
    finish("");
    return 0;
}
