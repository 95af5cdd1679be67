/* Cada segmento copia a posicao do segmento da frente, e a cobra cresce pelo fim. */
#include <stdio.h>
#include <stdlib.h>

#define VAZIO '_'
#define CORPO '#'
#define FRUTA '*'

typedef struct {
    int i, j;
} posicao;

typedef struct segmento *p_segmento;

struct segmento {
    posicao pos;
    p_segmento frente, tras;
};

p_segmento novo_segmento(posicao pos, p_segmento frente) {
    p_segmento s = malloc(sizeof(struct segmento));
    s->pos = pos;
    s->frente = frente;
    s->tras = NULL;
    return s;
}

int iguais(posicao a, posicao b) {
    return a.i == b.i && a.j == b.j;
}

p_segmento ultimo(p_segmento s) {
    while (s->tras != NULL)
        s = s->tras;
    return s;
}

int bateu(p_segmento s, posicao pos) {
    while (s != NULL) {
        if (iguais(s->pos, pos))
            return 1;
        s = s->tras;
    }
    return 0;
}

void arrasta(p_segmento cabeca, posicao destino, int cresce) {
    p_segmento fim = ultimo(cabeca);
    posicao rastro = fim->pos;
    for (p_segmento s = fim; s->frente != NULL; s = s->frente)
        s->pos = s->frente->pos;
    cabeca->pos = destino;
    if (cresce)
        fim->tras = novo_segmento(rastro, fim);
}

posicao vizinha(posicao pos, char tecla, int m, int n) {
    if (tecla == 'w')
        pos.i = pos.i == 0 ? m - 1 : pos.i - 1;
    if (tecla == 's')
        pos.i = pos.i == m - 1 ? 0 : pos.i + 1;
    if (tecla == 'a')
        pos.j = pos.j == 0 ? n - 1 : pos.j - 1;
    if (tecla == 'd')
        pos.j = pos.j == n - 1 ? 0 : pos.j + 1;
    return pos;
}

void desenha(p_segmento cabeca, posicao fruta, int tem_fruta, int m, int n) {
    char tela[m][n];
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            tela[i][j] = VAZIO;
    if (tem_fruta)
        tela[fruta.i][fruta.j] = FRUTA;
    for (p_segmento s = cabeca; s != NULL; s = s->tras)
        tela[s->pos.i][s->pos.j] = CORPO;
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++)
            printf("%c ", tela[i][j]);
        printf("\n");
    }
    printf("\n");
}

void destroi(p_segmento s) {
    if (s != NULL) {
        destroi(s->tras);
        free(s);
    }
}

int main() {
    int m, n;
    int tamanho = 1;
    int tem_fruta = 0;
    int perdeu = 0;
    char tecla;
    posicao inicio;
    posicao fruta = {0, 0};
    scanf(" MATRIZ %d %d", &m, &n);
    scanf(" COBRA %d %d", &inicio.i, &inicio.j);
    p_segmento cabeca = novo_segmento(inicio, NULL);
    while (!perdeu && tamanho < m * n && scanf(" %c", &tecla) == 1) {
        if (tecla == 'F') {
            scanf("RUTA %d %d", &fruta.i, &fruta.j);
            tem_fruta = 1;
        } else {
            posicao destino = vizinha(cabeca->pos, tecla, m, n);
            int comeu = tem_fruta && iguais(destino, fruta);
            if (bateu(cabeca, destino))
                perdeu = 1;
            else
                arrasta(cabeca, destino, comeu);
            if (comeu) {
                tamanho++;
                tem_fruta = 0;
            }
        }
        if (!perdeu)
            desenha(cabeca, fruta, tem_fruta, m, n);
    }
    if (perdeu)
        printf("GAME OVER\n");
    else if (tamanho == m * n)
        printf("YOU WIN\n");
    destroi(cabeca);
    return 0;
}
