/* Jogo da cobra: a matriz guarda o desenho e a lista guarda o corpo. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct no {
    int linha;
    int coluna;
    struct no *ant;
    struct no *prox;
} No;

typedef struct {
    No *cabeca;
    No *cauda;
    int tamanho;
} Cobra;

char **cria_matriz(int m, int n) {
    char **matriz = (char **) malloc(m * sizeof(char *));
    for (int i = 0; i < m; i++) {
        matriz[i] = (char *) malloc(n * sizeof(char));
        for (int j = 0; j < n; j++) {
            matriz[i][j] = '_';
        }
    }
    return matriz;
}

void imprime_matriz(char **matriz, int m, int n) {
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            printf("%c ", matriz[i][j]);
        }
        printf("\n");
    }
    printf("\n");
}

void libera_matriz(char **matriz, int m) {
    for (int i = 0; i < m; i++) {
        free(matriz[i]);
    }
    free(matriz);
}

Cobra *cria_cobra(void) {
    Cobra *cobra = (Cobra *) malloc(sizeof(Cobra));
    cobra->cabeca = NULL;
    cobra->cauda = NULL;
    cobra->tamanho = 0;
    return cobra;
}

void insere_inicio(Cobra *cobra, int linha, int coluna) {
    No *novo = (No *) malloc(sizeof(No));
    novo->linha = linha;
    novo->coluna = coluna;
    novo->ant = NULL;
    novo->prox = cobra->cabeca;
    if (cobra->cabeca == NULL) {
        cobra->cauda = novo;
    } else {
        cobra->cabeca->ant = novo;
    }
    cobra->cabeca = novo;
    cobra->tamanho++;
}

void remove_fim(Cobra *cobra) {
    No *velho = cobra->cauda;
    cobra->cauda = velho->ant;
    cobra->cauda->prox = NULL;
    free(velho);
    cobra->tamanho--;
}

void libera_cobra(Cobra *cobra) {
    No *atual = cobra->cabeca;
    while (atual != NULL) {
        No *seguinte = atual->prox;
        free(atual);
        atual = seguinte;
    }
    free(cobra);
}

/* Devolve 0 quando a cobra bate em si mesma. */
int anda(Cobra *cobra, char **matriz, int m, int n, char direcao) {
    int linha = cobra->cabeca->linha;
    int coluna = cobra->cabeca->coluna;
    switch (direcao) {
        case 'w':
            linha = (linha - 1 + m) % m;
            break;
        case 's':
            linha = (linha + 1) % m;
            break;
        case 'a':
            coluna = (coluna - 1 + n) % n;
            break;
        case 'd':
            coluna = (coluna + 1) % n;
            break;
    }
    if (matriz[linha][coluna] == '#') {
        return 0;
    }
    insere_inicio(cobra, linha, coluna);
    if (matriz[linha][coluna] != '*') {
        matriz[cobra->cauda->linha][cobra->cauda->coluna] = '_';
        remove_fim(cobra);
    }
    matriz[linha][coluna] = '#';
    return 1;
}

int main() {
    char comando[10];
    int m, n, i, j;
    scanf("%s %d %d", comando, &m, &n);
    char **matriz = cria_matriz(m, n);
    Cobra *cobra = cria_cobra();
    while (scanf("%s", comando) != EOF) {
        if (strcmp(comando, "COBRA") == 0) {
            scanf("%d %d", &i, &j);
            insere_inicio(cobra, i, j);
            matriz[i][j] = '#';
        } else if (strcmp(comando, "FRUTA") == 0) {
            scanf("%d %d", &i, &j);
            matriz[i][j] = '*';
            imprime_matriz(matriz, m, n);
        } else {
            if (!anda(cobra, matriz, m, n, comando[0])) {
                printf("GAME OVER\n");
                break;
            }
            imprime_matriz(matriz, m, n);
        }
        if (cobra->tamanho == m * n) {
            printf("YOU WIN\n");
            break;
        }
    }
    libera_cobra(cobra);
    libera_matriz(matriz, m);
    return 0;
}
