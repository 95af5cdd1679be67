#include <stdio.h>
#include <stdlib.h>
#include <locale.h>
#define DOBRO(x) \
    (2 * (x))
/* Latin-1 e CRLF: cabeça, posição */
soma(a, b) { return a + b; }
main()
{
    setlocale(LC_ALL, "Portuguese");
    printf("cabeça %d %d\n", DOBRO(soma(1, 2)), (int)strlen("ão"));
    depois();
    system("pause");
}
void depois() { puts("fim"); }
