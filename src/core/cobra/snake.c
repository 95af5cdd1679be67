/* The list of a COBRA game. gridsmith shows these functions as it steps through a move. */

#include <stdbool.h>
#include <stdlib.h>

typedef struct Node {
  int row, col;
  struct Node *prev; /* towards the head */
  struct Node *next; /* towards the tail */
} Node;

Node *head = NULL, *tail = NULL;

/* The rest of the game provides this. */
bool is_fruit(int r, int c);

/* The node on a cell, or NULL if the cell is free. */
Node *find(int r, int c) {
  Node *p;
  for (p = head; p; p = p->next)
    if (p->row == r && p->col == c)
      return p;
  return NULL;
}

/* Adds a head. malloc sets no field, so each one is written here. */
void push_front(int r, int c) {
  Node *node;
  node = malloc(sizeof *node);
  if (!node) exit(EXIT_FAILURE);
  node->row = r; node->col = c;
  node->prev = NULL;
  node->next = head;
  if (head) head->prev = node;
  else tail = node;
  head = node;
}

/* Removes the tail of a list that has two nodes or more. */
void pop_back(void) {
  Node *old = tail;
  tail = old->prev;
  tail->next = NULL;
  free(old);
}

/* Moves the head to a cell. False means that the snake bit itself. */
bool move_to(int r, int c) {
  if (find(r, c)) return false;
  push_front(r, c);
  if (!is_fruit(r, c)) pop_back();
  return true;
}
