#include "list.h"

#include <stdlib.h>

struct cell { void *item; struct cell *prev, *next; };
struct list { struct cell front, back; };

List *list_new(void) {
    List *list = calloc(1, sizeof *list);
    list->front.next = &list->back;
    list->back.prev = &list->front;
    return list;
}

void list_push(List *list, void *item) {
    struct cell *cell = malloc(sizeof *cell);
    *cell = (struct cell){item, &list->front, list->front.next};
    cell->next->prev = cell;
    list->front.next = cell;
}

void *list_pop(List *list) {
    struct cell *cell = list->back.prev;
    void *item = cell->item;
    cell->prev->next = &list->back;
    list->back.prev = cell->prev;
    free(cell);
    return item;
}

void *list_at(const List *list, int index) {
    const struct cell *cell = list->front.next;
    while (index-- > 0 && cell->next) cell = cell->next;
    return cell->item;
}

void list_free(List *list) {
    while (list_at(list, 0)) free(list_pop(list));
    free(list);
}
