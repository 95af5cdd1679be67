/* A list of anything, between two dummy nodes. Its struct is hidden in list.c. */
typedef struct list List;

List *list_new(void);
void list_push(List *list, void *item);
void *list_pop(List *list);
/* NULL past the end. */
void *list_at(const List *list, int index);
void list_free(List *list);
