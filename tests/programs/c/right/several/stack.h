#ifndef STACK_H
#define STACK_H
typedef struct stack *Stack;
typedef struct { int x, y; } Cell;
extern int pushes;
extern const char *names[];
Stack push(Stack below, Cell cell);
Cell pop(Stack *stack);
static inline int twice(int n) { return 2 * n; }
#endif
