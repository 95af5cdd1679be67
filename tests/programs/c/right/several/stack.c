#include <stdlib.h>
#include "stack.h"
struct stack { Cell cell; Stack below; };
int pushes;
const char *names[] = {"first", "second"};
static int own = 1;
static int helper(void) { return own; }
Stack push(Stack below, Cell cell) {
    Stack top = malloc(sizeof *top);
    *top = (struct stack){cell, below};
    pushes += twice(helper());
    return top;
}
Cell pop(Stack *stack) {
    struct stack top = **stack;
    free(*stack);
    *stack = top.below;
    return top.cell;
}
