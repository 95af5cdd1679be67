#include <stdio.h>
int main() {
    int cabeça = 2;
    printf("posição %d \u00e7\n", cabeça);
}
