// A cobra e uma fila: entra no fim (cabeca) e sai do comeco (rabo). O descritor vai e volta por valor.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Elemento {
    int lin, col;
    struct Elemento *esq, *dir;
} Elemento;

typedef struct Fila {
    Elemento *comeco, *fim;
    int qtd;
} Fila;

Fila filaVazia() {
    Fila f;
    f.comeco = NULL;
    f.fim = NULL;
    f.qtd = 0;
    return f;
}

Fila enfileira(Fila f, int lin, int col) {
    Elemento *e = (Elemento*)malloc(sizeof(Elemento));
    e->lin = lin;
    e->col = col;
    e->dir = NULL;
    e->esq = f.fim;
    if (f.qtd == 0) {
        f.comeco = e;
    }
    else {
        f.fim->dir = e;
    }
    f.fim = e;
    f.qtd = f.qtd + 1;
    return f;
}

Fila desenfileira(Fila f) {
    Elemento *aux = f.comeco;
    f.comeco = aux->dir;
    if (f.comeco == NULL) {
        f.fim = NULL;
    }
    else {
        f.comeco->esq = NULL;
    }
    free(aux);
    f.qtd = f.qtd - 1;
    return f;
}

int pertence(Fila f, int lin, int col) {
    int achou = 0;
    Elemento *aux = f.fim;
    while (aux != NULL && achou == 0) {
        if (aux->lin == lin && aux->col == col) {
            achou = 1;
        }
        aux = aux->esq;
    }
    return achou;
}

void mostra(Fila f, int dim[2], int fruta[2]) {
    int **mapa = (int**)malloc(dim[0] * sizeof(int*));
    const char simbolos[] = "_#*";
    int i, j;
    for (i = 0; i < dim[0]; i++) {
        mapa[i] = (int*)calloc(dim[1], sizeof(int));
    }
    if (fruta[0] >= 0) {
        mapa[fruta[0]][fruta[1]] = 2;
    }
    for (Elemento *e = f.comeco; e != NULL; e = e->dir) {
        mapa[e->lin][e->col] = 1;
    }
    for (i = 0; i < dim[0]; i++) {
        for (j = 0; j < dim[1]; j++) {
            printf("%c ", simbolos[mapa[i][j]]);
        }
        printf("\n");
        free(mapa[i]);
    }
    printf("\n");
    free(mapa);
}

int main() {
    Fila cobra = filaVazia();
    int dim[2];
    int fruta[2] = {-1, -1};
    int lin, col;
    int acabou = 0;
    char entrada[8];
    while (acabou == 0 && scanf("%7s", entrada) > 0) {
        if (!strcmp(entrada, "MATRIZ")) {
            scanf("%d %d", &dim[0], &dim[1]);
        }
        else if (!strcmp(entrada, "COBRA")) {
            scanf("%d %d", &lin, &col);
            cobra = enfileira(cobra, lin, col);
        }
        else if (!strcmp(entrada, "FRUTA")) {
            scanf("%d %d", &fruta[0], &fruta[1]);
            mostra(cobra, dim, fruta);
        }
        else {
            lin = cobra.fim->lin;
            col = cobra.fim->col;
            if (!strcmp(entrada, "w")) {
                lin = lin + dim[0] - 1;
            }
            if (!strcmp(entrada, "s")) {
                lin = lin + 1;
            }
            if (!strcmp(entrada, "a")) {
                col = col + dim[1] - 1;
            }
            if (!strcmp(entrada, "d")) {
                col = col + 1;
            }
            lin = lin % dim[0];
            col = col % dim[1];
            if (pertence(cobra, lin, col)) {
                printf("GAME OVER\n");
                acabou = 1;
            }
            else {
                cobra = enfileira(cobra, lin, col);
                if (lin == fruta[0] && col == fruta[1]) {
                    fruta[0] = -1;
                }
                else {
                    cobra = desenfileira(cobra);
                }
                mostra(cobra, dim, fruta);
            }
        }
        if (cobra.qtd == dim[0] * dim[1]) {
            printf("YOU WIN\n");
            acabou = 1;
        }
    }
    while (cobra.qtd > 0) {
        cobra = desenfileira(cobra);
    }
    return 0;
}
