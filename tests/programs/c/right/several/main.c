#include "stdio.h"
#include "stack.h"
#include "./stack.h"
static int own = 50;
static int helper(void) { return own; }
int main(void) {
    Stack stack = push(push(NULL, (Cell){1, 2}), (Cell){3, 4});
    while (stack) printf("%d\n", pop(&stack).y);
    printf("%d %d %s\n", pushes, twice(helper()), names[1]);
}
