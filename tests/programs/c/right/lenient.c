#include <stdio.h>

/* gcc takes `$` for a letter, and gives an array without a length one item. */
#define R$ 100
typedef int cents$;
cents$ prices[];

static cents$ in_cents(int $amount) { return $amount * R$; }

int main(void) {
    prices[0] = in_cents(3);
    printf("%d\n", prices[0]);
    return 0;
}
