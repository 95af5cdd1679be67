/* Head first, with scanf. The tests define one of the macros below to give it a fault. Every loop,
   flood, allocation and child is bounded. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct no {
    struct no *prox;
#ifndef SINGLY_LINKED
    struct no *ant;
#endif
    int coluna, linha;
} No;

typedef struct {
    No *cabeca, *cauda;
    int tamanho;
} Cobra;

static int m, n, fruta_linha = -1, fruta_coluna = -1;

static int ocupa(const Cobra *cobra, int quantos, int linha, int coluna) {
    for (const No *no = cobra->cabeca; quantos-- > 0; no = no->prox)
        if (no->linha == linha && no->coluna == coluna) return 1;
    return 0;
}

static void imprime(const Cobra *cobra) {
#ifdef WALKS_ON
    /* It trusts the tail's pointer to be NULL, and is misled where that dangles. */
    if (cobra->cauda->prox && cobra->cauda->prox->linha != -999) printf("# ");
#endif
#ifdef DEBUG_LINES
    printf("cabeca: %d %d\n", cobra->cabeca->linha, cobra->cabeca->coluna);
#endif
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            int fruta = i == fruta_linha && j == fruta_coluna;
            printf("%c ", ocupa(cobra, cobra->tamanho, i, j) ? '#' : fruta ? '*' : '_');
        }
        printf("\n");
    }
    printf("\n");
}

static void insere(Cobra *cobra, int linha, int coluna) {
    No *novo = calloc(1, sizeof *novo);
    novo->linha = linha;
    novo->coluna = coluna;
    novo->prox = cobra->cabeca;
#if defined NO_BACK_POINTER
    if (cobra->cabeca && cobra->tamanho != 2) cobra->cabeca->ant = novo;
#elif !defined SINGLY_LINKED
    if (cobra->cabeca) cobra->cabeca->ant = novo;
#endif
    if (!cobra->cauda) cobra->cauda = novo;
    cobra->cabeca = novo;
    cobra->tamanho++;
}

static void remove_cauda(Cobra *cobra) {
#ifdef KEEPS_TAIL
    cobra->tamanho--;
    return;
#endif
    No *velha = cobra->cauda;
    cobra->cauda = cobra->cabeca;
    for (int i = --cobra->tamanho; i > 1; i--) cobra->cauda = cobra->cauda->prox;
#if !defined DANGLING && !defined WALKS_ON
    cobra->cauda->prox = NULL;
#endif
#ifndef LEAK
    free(velha);
#endif
#ifdef USE_AFTER_FREE
    if (velha->linha == -12345) puts("?");
#endif
    (void)velha;
}

/* What a faulty program does when the head crosses the left edge. */
static void na_borda(void) {
#if defined CRASH
    *(volatile int *)NULL = 1;
#elif defined SPIN
    while (clock() < 3 * CLOCKS_PER_SEC) {}
#elif defined FLOOD
    for (int i = 0; i < 1000000; i++) puts("outra vez");
#elif defined HOG
    char *volatile bloco = malloc(1500u << 20);
    if (!bloco) abort();
    free(bloco);
#endif
}

static const char *anda(Cobra *cobra, char tecla) {
    int linha = cobra->cabeca->linha + (tecla == 's') - (tecla == 'w');
    int coluna = cobra->cabeca->coluna + (tecla == 'd') - (tecla == 'a');
    if (coluna < 0) na_borda();
#if defined NEGATIVE_MODULO
    linha %= m, coluna %= n;
#elif defined ONE_SIDE
    if (linha < 0 || coluna < 0) return "GAME OVER";
    linha %= m, coluna %= n;
#elif defined WRONG_DIMENSION
    linha = (linha + m) % m, coluna = (coluna + m) % m;
#else
    linha = (linha + m) % m, coluna = (coluna + n) % n;
#endif
#ifdef TAIL_IS_FREE
    if (ocupa(cobra, cobra->tamanho - 1, linha, coluna)) return "GAME OVER";
#else
    if (ocupa(cobra, cobra->tamanho, linha, coluna)) return "GAME OVER";
#endif
    insere(cobra, linha, coluna);
    if (linha == fruta_linha && coluna == fruta_coluna) fruta_linha = -1;
    else remove_cauda(cobra);
    imprime(cobra);
    return cobra->tamanho == m * n ? "YOU WIN" : NULL;
}

int main(void) {
#ifdef CHILD
    /* CHILD names a file, which a child that outlives the run would write. */
    if (fork() == 0) {
        sleep(1);
        fclose(fopen(CHILD, "w"));
        return 0;
    }
#endif
    Cobra cobra = {0};
    const char *fim = NULL;
    char comando[16] = "";
    int linha, coluna;
    for (int lidos = 0; !fim && lidos < 100000; lidos++) {
#ifdef TAIL_IS_FREE
        /* Like many, it repeats its last command when the input ends. */
        (void)!scanf("%15s", comando);
#else
        if (scanf("%15s", comando) != 1) break;
#endif
        if (strlen(comando) == 1) {
            fim = anda(&cobra, comando[0]);
        } else if (scanf("%d %d", &linha, &coluna) != 2) {
            break;
        } else if (comando[0] == 'M') {
            m = linha, n = coluna;
        } else if (comando[0] == 'C') {
            insere(&cobra, linha, coluna);
#ifdef FILLS_LATE
            cobra.cabeca->linha = cobra.cabeca->coluna = 0;
            fruta_linha = linha, fruta_coluna = coluna;
#endif
        } else {
#ifdef FILLS_LATE
            if (lidos == 2) cobra.cabeca->linha = fruta_linha, cobra.cabeca->coluna = fruta_coluna;
#endif
            fruta_linha = linha, fruta_coluna = coluna;
            imprime(&cobra);
        }
    }
    if (fim) puts(fim);
    while (cobra.tamanho-- > 0) {
        No *seguinte = cobra.cabeca->prox;
        free(cobra.cabeca);
        cobra.cabeca = seguinte;
    }
    return 0;
}
