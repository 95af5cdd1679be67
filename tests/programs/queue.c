/* Tail first, in globals, with positions behind a pointer, and getchar. It adds the new head before
   it looks for a collision, and never frees its list. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int i, j; } Pos;
typedef struct Elo Elo;
struct Elo { Elo *dir; Pos *pos; Elo *esq; };

Elo *inicio, *fim;
char tab[64][64];
int L, C, tam;

int numero(void) {
    int c, valor = 0;
    while ((c = getchar()) != EOF && (c < '0' || c > '9')) {}
    for (; c >= '0' && c <= '9'; c = getchar()) valor = valor * 10 + c - '0';
    return valor;
}

void enfileira(int i, int j) {
    Elo *elo = malloc(sizeof(Elo));
    *elo = (Elo){NULL, malloc(sizeof(Pos)), fim};
    *elo->pos = (Pos){i, j};
    *(fim ? &fim->dir : &inicio) = elo;
    fim = elo;
    tam++;
}

void mostra(void) {
    for (int i = 0; i <= L; i++, putchar('\n'))
        for (int j = 0; i < L && j < C; j++) printf("%c ", tab[i][j] ? tab[i][j] : '_');
}

void move(int tecla) {
    int i = fim->pos->i, j = fim->pos->j;
    if (tecla == 'w') i = i ? i - 1 : L - 1;
    if (tecla == 'a') j = j ? j - 1 : C - 1;
    if (tecla == 's' && ++i == L) i = 0;
    if (tecla == 'd' && ++j == C) j = 0;
    enfileira(i, j);
    if (tab[i][j] == '#') puts("GAME OVER"), exit(0);
    if (tab[i][j] != '*') {
        tab[inicio->pos->i][inicio->pos->j] = 0;
        inicio = inicio->dir;
        free(inicio->esq->pos);
        free(inicio->esq);
        inicio->esq = NULL;
        tam--;
    }
    tab[i][j] = '#';
    mostra();
    if (tam == L * C) puts("YOU WIN"), exit(0);
}

int main(void) {
    for (int c; (c = getchar()) != EOF;) {
        if (c >= 'a') move(c);
        if (c < 'A' || c > 'Z') continue;
        int i = numero(), j = numero();
        if (c == 'M') L = i, C = j;
        if (c == 'C') enfileira(i, j), tab[i][j] = '#';
        if (c == 'F') tab[i][j] = '*', mostra();
    }
    return 0;
}
